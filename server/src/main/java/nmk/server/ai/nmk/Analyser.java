package nmk.server.ai.nmk;

import java.util.List;
import nmk.protocol.message.Size;
import nmk.server.ai.Budget;
import nmk.server.ai.nmk.board.Board;
import nmk.server.ai.nmk.board.Threat;
import nmk.server.ai.nmk.eval.Score;
import nmk.server.ai.nmk.eval.Weights;
import nmk.server.ai.nmk.search.IterativeDeepening;
import nmk.server.ai.nmk.search.Perception;
import nmk.server.ai.nmk.search.ScoredMove;
import nmk.server.ai.nmk.search.ThreatSearch;
import nmk.server.ai.nmk.search.TranspositionTable;
import nmk.server.ai.nmk.search.WindowHeuristic;
import nmk.server.game.nmk.Position;

/** Finds the best moves at full strength, and keeps what it has learned for the next position. */
public final class Analyser {
  /** On a board of no more cells than this, level 5 plays perfectly, however short its time. */
  static final int MAX_CELLS_TO_PROVE = 16;

  private final Weights weights;
  private final TranspositionTable table;

  /** Several threads may use it at once. */
  public Analyser(Weights weights, TranspositionTable table) {
    this.weights = weights;
    this.table = table;
  }

  /** Whether its answers on this board are proven, whatever the budget. */
  public static boolean proves(Size size) {
    return size.rows() * size.cols() <= MAX_CELLS_TO_PROVE;
  }

  /**
   * Up to so many moves with their chances, the best first. A move that wins at once stands alone.
   * Against a four or a fork, only the moves that put off the loss are listed.
   */
  public List<Variation> bestLines(Position position, int count, Budget budget) {
    Board board = new Board(position, Score.MAX_PLY);
    if (board.threats.has(board.mover(), Threat.WIN)) {
      ScoredMove win = new ScoredMove(ThreatSearch.plainMove(board), ThreatSearch.atAGlance(board));
      return List.of(Variation.of(board, win, table));
    }
    boolean proves = proves(position.size());
    IterativeDeepening search =
        new IterativeDeepening(
            board,
            Perception.clear(weights),
            table,
            proves ? budget.untilStopped() : budget,
            WindowHeuristic.favouritesOn(board));
    search.showLines(count);
    if (proves) {
      search.prove();
    } else {
      search.deepen(1, Level.MASTER.maxDepth, 1);
    }
    return search.lines().stream().map(first -> Variation.of(board, first, table)).toList();
  }
}
