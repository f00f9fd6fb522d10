package nmk.protocol.message;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What the computer expects of a line of play, for one side. On the wire that is the side which has
 * started the game.
 *
 * @param chance the share of the point that the side can expect, from 0 to 1
 * @param winsIn n if the side wins by force with its nth move, and -n if the other does
 * @param margin in Three Trios, by how many cards the side ends ahead, where that is proven
 */
public record Outlook(
    List<Play> line,
    double chance,
    @WireName("wins_in") @Nullable Integer winsIn,
    @Nullable Integer margin) {
  private static final double THOUSANDTHS = 1000;

  public Outlook {
    line = List.copyOf(line);
    chance = Math.round(chance * THOUSANDTHS) / THOUSANDTHS;
  }

  public Play move() {
    return line.getFirst();
  }

  public boolean isForcedWin() {
    return winsIn != null && winsIn > 0;
  }

  public boolean isForcedLoss() {
    return winsIn != null && winsIn < 0;
  }

  public Outlook forTheOtherSide() {
    return new Outlook(
        line, 1 - chance, winsIn == null ? null : -winsIn, margin == null ? null : -margin);
  }

  /** Changes between the starter's view and that of the side to move after so many moves. */
  public Outlook turnedAt(int ply) {
    return ply % 2 == 0 ? this : forTheOtherSide();
  }
}
