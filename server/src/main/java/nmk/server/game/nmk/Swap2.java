package nmk.server.game.nmk;

import java.util.List;
import java.util.stream.Stream;
import nmk.protocol.message.Take;
import org.jspecify.annotations.Nullable;

/**
 * Who places which stone under swap2. The starter places three. The other seat then takes a side,
 * or places two more and lets the starter take one.
 *
 * @param taken the choices so far
 */
public record Swap2(List<Take> taken) {
  /** The number of stones on the board at the first choice, and at the second. */
  public static final int FIRST_CHOICE = 3;

  public static final int SECOND_CHOICE = 5;

  static final Swap2 UNDECIDED = new Swap2(List.of());

  private static final List<Take> SIDES = List.of(Take.X, Take.O);

  /** Whether the stones are those of a position in which swap2 can ask for a choice. */
  public static boolean mayChooseIn(Position position) {
    int stones = position.stones();
    long ofX = String.join("", position.rows()).chars().filter(mark -> mark == 'X').count();
    return (stones == FIRST_CHOICE || stones == SECOND_CHOICE) && ofX == stones / 2 + 1;
  }

  /** What has to be chosen from with so many stones on the board, if anything. */
  @Nullable List<Take> choicesAt(int stones) {
    if (taken.isEmpty()) {
      return stones == FIRST_CHOICE ? List.of(Take.values()) : null;
    }
    return stones == SECOND_CHOICE && !isDecided() ? SIDES : null;
  }

  boolean isDecided() {
    return !taken.isEmpty() && taken.getLast() != Take.MORE;
  }

  /** Whether the last choice was made with so many stones on the board. */
  boolean endsAt(int stones) {
    return !taken.isEmpty() && stones == (taken.size() == 1 ? FIRST_CHOICE : SECOND_CHOICE);
  }

  /** Until the sides are chosen, the starter counts as X. */
  boolean starterHasX() {
    return !isDecided() || taken.getLast() == (taken.size() == 1 ? Take.O : Take.X);
  }

  /** Whether the stone with this number, from 1, is the starter's to place. */
  boolean starterPlaces(int stone) {
    if (stone <= FIRST_CHOICE) {
      return true;
    }
    boolean isAdded = stone <= SECOND_CHOICE && taken.contains(Take.MORE);
    return !isAdded && (stone % 2 == 1) == starterHasX();
  }

  /** Whether it is the starter's turn, to place a stone or to choose. */
  boolean starterActsAt(int stones) {
    return choicesAt(stones) == null ? starterPlaces(stones + 1) : !taken.isEmpty();
  }

  Swap2 with(Take take) {
    return new Swap2(Stream.concat(taken.stream(), Stream.of(take)).toList());
  }

  Swap2 withoutLast() {
    return new Swap2(taken.subList(0, taken.size() - 1));
  }
}
