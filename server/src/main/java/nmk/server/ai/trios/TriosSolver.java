package nmk.server.ai.trios;

import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import nmk.protocol.message.CardPlay;
import nmk.server.ai.Budget;
import nmk.server.game.trios.Position;
import nmk.server.game.trios.TriosGame;

/** Exact results under perfect play. A margin is the mover's final score less the other's. */
public final class TriosSolver {
  /** Each further cell multiplies the time, so beyond this no answer would come. */
  public static final int MAX_EMPTY_CELLS = 13;

  public record Verdict(CardPlay play, int margin) {}

  private TriosSolver() {}

  /** Why this position is beyond the solver, if it is. */
  public static Optional<String> refusal(TriosGame game) {
    int cells = game.position().emptyCount();
    return cells <= MAX_EMPTY_CELLS
        ? Optional.empty()
        : Optional.of(
            "At most "
                + MAX_EMPTY_CELLS
                + " empty cells can be solved, and this grid has "
                + cells
                + ".");
  }

  public static int value(TriosGame game) {
    Position position = solvable(game);
    return Search.exact(position, Budget.unlimited()).value(position.emptyCount(), 0);
  }

  /**
   * Every legal move, in the order of the hand and then in reading order, each when it is solved.
   */
  public static Stream<Verdict> margins(TriosGame game) {
    Position position = solvable(game);
    Search search = Search.exact(position, Budget.unlimited());
    // A move's margin is the first guess at the next one's.
    AtomicInteger margin = new AtomicInteger();
    return IntStream.of(Move.all(position))
        .sorted()
        .mapToObj(move -> {
          margin.set(search.margin(move, position.emptyCount(), margin.get()));
          return new Verdict(Move.named(move, position), margin.get());
        });
  }

  private static Position solvable(TriosGame game) {
    refusal(game)
        .ifPresent(reason -> {
          throw new IllegalArgumentException(reason);
        });
    return game.position();
  }
}
