package nmk.protocol.files;

import java.util.ArrayList;
import java.util.List;
import nmk.protocol.message.Cell;
import nmk.protocol.message.Effect;
import nmk.protocol.message.Event.Moved;
import nmk.protocol.message.GameRecord;
import nmk.protocol.message.Player;
import nmk.protocol.message.Result;
import nmk.protocol.message.Seats;
import nmk.protocol.message.Settings;
import nmk.protocol.message.Setup;
import org.jspecify.annotations.Nullable;

/**
 * A game of K in a row as other programs keep it: stones by turns, X first.
 *
 * @param first the seat that has X
 * @param names by seat
 */
public record Transcript(
    Setup.Nmk setup, int first, List<String> names, List<Cell> cells, @Nullable Result result) {
  public static final List<String> UNNAMED = List.of(Seats.name(1), Seats.name(2));

  public GameRecord toRecord() {
    List<Moved> moves = new ArrayList<>();
    int seat = first;
    for (Cell cell : cells) {
      Effect mark = new Effect.Marked(cell.row(), cell.col(), symbol(seat));
      moves.add(new Moved(moves.size() + 1, seat, mark, Seats.other(seat), null));
      seat = Seats.other(seat);
    }
    List<Player> players =
        List.of(
            new Player(1, names.get(0), symbol(1), false),
            new Player(2, names.get(1), symbol(2), false));
    Settings settings =
        Settings.DEFAULT.against(Settings.Against.HUMAN, Settings.DEFAULT.level()).startedBy(first);
    return new GameRecord(
        null, 1, setup, settings, players, /* opening= */ null, moves, /* taken= */ null, result);
  }

  /** The other formats have no swap2. Their starter is whoever ended up with X. */
  static int seatOfX(GameRecord game) {
    return game.players().stream()
        .filter(player -> player.symbol().equals("X"))
        .mapToInt(Player::seat)
        .findFirst()
        .orElse(game.settings().first());
  }

  private String symbol(int seat) {
    return seat == first ? "X" : "O";
  }
}
