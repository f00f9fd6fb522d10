package nmk.server.ai.proof;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;
import nmk.protocol.message.Cell;
import nmk.server.game.nmk.Position;

/** Finds moves that are proven to keep a win or a draw. Calls share nothing. */
public final class Prover {
  /** 2 MB. */
  private static final int TABLE_BITS = 17;

  /** Takes in 7-7-5, whose empty board needs seconds, and leaves out the opening of 8-8-5. */
  private static final int CELLS_WORTH_A_TRY = 50;

  private final Layout layout;
  private final Windows own;
  private final Windows other;
  private final ProofSearch search;

  private Prover(Position position, int emptyCells, BooleanSupplier stop) {
    layout = new Layout(position);
    own = layout.windows(position.toMove());
    other = layout.windows(position.toMove().other());
    search =
        new ProofSearch(
            layout.symmetries(),
            new ProofTable(Math.min(TABLE_BITS, 2 + emptyCells)),
            nodes -> {
              if (stop.getAsBoolean()) {
                throw new CancellationException();
              }
            });
  }

  /** Whether a proof has a fair chance within about a second. */
  public static boolean canTry(Position position) {
    return isProvable(position) && Layout.emptyCells(position).size() <= CELLS_WORTH_A_TRY;
  }

  /**
   * A move that keeps the value of the position: the earliest such in {@code preferred}, or else
   * another. Empty if the position is lost, over or beyond the prover, or if {@code stop} said so.
   */
  public static Optional<Cell> firstThatKeepsTheValue(
      Position position, List<Cell> preferred, BooleanSupplier stop) {
    if (!isProvable(position)) {
      return Optional.empty();
    }
    List<Cell> empty = Layout.emptyCells(position);
    try {
      return new Prover(position, empty.size(), stop).choose(preferred, empty);
    } catch (CancellationException stopped) {
      return Optional.empty();
    }
  }

  private static boolean isProvable(Position position) {
    return position.status() != Position.Status.WON
        && !position.isFull()
        && !Layout.mayStoneHurt(position)
        && Layout.emptyCells(position).size() <= Layout.MAX_CELLS;
  }

  private Optional<Cell> choose(List<Cell> preferred, List<Cell> empty) {
    boolean winning = search.wins(own, other, true);
    List<Cell> byPromise = empty.stream().sorted(Comparator.comparingLong(this::deficit)).toList();
    return Stream.concat(preferred.stream().filter(empty::contains), byPromise.stream())
        .distinct()
        .filter(move -> winning ? wins(move) : holds(move))
        .findFirst();
  }

  private boolean wins(Cell move) {
    return ownAfter(move).hasLine() || search.wins(ownAfter(move), otherAfter(move), false);
  }

  private boolean holds(Cell move) {
    return !search.wins(otherAfter(move), ownAfter(move), true);
  }

  private long deficit(Cell move) {
    return otherAfter(move).potential(false) - ownAfter(move).potential(false);
  }

  private Windows ownAfter(Cell move) {
    Windows after = new Windows();
    after.set(own, layout.bit(move), 0);
    return after;
  }

  private Windows otherAfter(Cell move) {
    Windows after = new Windows();
    after.set(other, 0, layout.bit(move));
    return after;
  }
}
