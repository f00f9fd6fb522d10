package nmk.server.ai.trios;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import nmk.protocol.message.CardPlay;
import nmk.server.ai.Budget;
import nmk.server.game.trios.Position;
import nmk.server.game.trios.TriosGame;

/**
 * Exact results under perfect play. A margin is the mover's final score less the other's. Each
 * method throws {@link IllegalArgumentException} if more than {@link #MAX_EMPTY_CELLS} are empty.
 */
public final class TriosSolver {
  /** Each further cell multiplies the time, so beyond this no answer would come. */
  public static final int MAX_EMPTY_CELLS = 13;

  public record Verdict(CardPlay play, int margin) {}

  private TriosSolver() {}

  public static int value(TriosGame game) {
    Position position = solvable(game);
    return Search.exact(position, Budget.unlimited()).value(position.emptyCount(), 0);
  }

  /** Every legal move, in the order of the hand and then in reading order. */
  public static List<Verdict> margins(TriosGame game) {
    List<Verdict> verdicts = new ArrayList<>();
    margins(game, verdicts::add);
    return verdicts;
  }

  /** Reports each move as soon as it is solved. */
  public static void margins(TriosGame game, Consumer<Verdict> report) {
    Position position = solvable(game);
    Search search = Search.exact(position, Budget.unlimited());
    int[] moves = Move.all(position);
    Arrays.sort(moves);
    int margin = 0;
    for (int move : moves) {
      margin = search.margin(move, position.emptyCount(), margin);
      report.accept(new Verdict(Move.named(move, position), margin));
    }
  }

  private static Position solvable(TriosGame game) {
    Position position = game.position();
    if (position.emptyCount() > MAX_EMPTY_CELLS) {
      throw new IllegalArgumentException(
          "the grid has "
              + position.emptyCount()
              + " empty cells, and at most "
              + MAX_EMPTY_CELLS
              + " can be solved");
    }
    return position;
  }
}
