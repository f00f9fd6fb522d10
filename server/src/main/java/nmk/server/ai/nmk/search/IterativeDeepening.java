package nmk.server.ai.nmk.search;

import static nmk.server.ai.nmk.board.Grid.NO_CELL;

import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import nmk.protocol.message.Cell;
import nmk.server.ai.Budget;
import nmk.server.ai.Effort;
import nmk.server.ai.nmk.board.Board;
import nmk.server.ai.nmk.board.Threat;
import nmk.server.ai.nmk.eval.Score;

/** The root of the search: it goes over the same moves ever deeper, and keeps the best in front. */
public final class IterativeDeepening {
  /** Reductions can hide a nearer end, so the search goes on for a while after finding one. */
  private static final int SPARE_PLIES = 4;

  /** Enough to tell which of the moves that hold a draw is the most testing. */
  private static final int DEPTH_BEFORE_PROOF = 3;

  private static final int WINDOW = 40;

  /** With no more empty cells than this, the root leaves none out. */
  private static final int FEW_CELLS = 48;

  private final Board board;
  private final TranspositionTable table;
  private final Budget budget;
  private final Search search;
  private final int[] moves;
  private int score;

  /**
   * For a position in which neither side has a four.
   *
   * @param favourites cells to try besides those that the search would list
   */
  public IterativeDeepening(
      Board board,
      Perception perception,
      TranspositionTable table,
      Budget budget,
      List<Integer> favourites) {
    this.board = board;
    this.table = table;
    this.budget = budget;
    search = new Search(board, perception, table, budget);
    moves = candidates(favourites);
  }

  private int[] candidates(List<Integer> favourites) {
    MoveList listed = new MoveList(board);
    listed.generate(board.emptyCells() <= FEW_CELLS);
    search.ordering.rank(listed);
    boolean free = !board.threats.has(board.waiter(), Threat.FORK);

    Set<Integer> cells = new LinkedHashSet<>();
    int remembered = TranspositionTable.move(table.find(board.hash()));
    if (remembered != NO_CELL) {
      cells.add(remembered);
    }
    while (listed.count() > 0) {
      cells.add(listed.next());
    }
    cells.addAll(free ? favourites : List.of());
    return cells.stream().mapToInt(Integer::intValue).toArray();
  }

  /** Searches to this depth, or until more search is not worth its share of the budget. */
  public void deepen(int firstDepth, int maxDepth) {
    deepen(firstDepth, maxDepth, Effort.USUAL_SHARE);
  }

  /**
   * A new depth is begun only within that share of the budget; later if the best move is in doubt.
   */
  public void deepen(int firstDepth, int maxDepth, double usualShare) {
    int lastDepth = Math.min(maxDepth, board.emptyCells());
    double doubt = 1;
    int endSeenAt = Integer.MAX_VALUE - SPARE_PLIES;
    for (int depth = firstDepth; depth <= lastDepth; depth++) {
      int before = moves[0];
      int scoreBefore = score;
      aspire(depth);
      endSeenAt =
          !Score.isEnd(score)
              ? Integer.MAX_VALUE - SPARE_PLIES
              : score != scoreBefore ? depth : endSeenAt;
      doubt =
          0.7 * doubt
              + (moves[0] == before ? 0.2 : 0.7)
              + Math.clamp((scoreBefore - score) / 150.0, 0, 0.5);
      if (moves.length == 1
          || budget.isSpent()
          || depth >= endSeenAt + SPARE_PLIES
          || budget.used() > usualShare * doubt) {
        return;
      }
    }
  }

  /** Finds a move that keeps the true value of the position, unless the budget ends first. */
  public void prove() {
    deepen(1, DEPTH_BEFORE_PROOF);
    searchTo(board.emptyCells(), -Score.INFINITE, Score.INFINITE);
  }

  /** Expects a score near the last, and widens the window as often as that proves wrong. */
  private void aspire(int depth) {
    int margin = depth < 5 || Score.isEnd(score) ? 2 * Score.INFINITE : WINDOW;
    int alpha = Math.max(-Score.INFINITE, score - margin);
    int beta = Math.min(Score.INFINITE, score + margin);
    while (true) {
      int found = searchTo(depth, alpha, beta);
      if (budget.isSpent() || (found > alpha && found < beta)) {
        return;
      }
      margin *= 2;
      if (found <= alpha) {
        alpha = Math.max(-Score.INFINITE, Score.isEnd(found) ? -Score.INFINITE : found - margin);
      } else {
        beta = Math.min(Score.INFINITE, Score.isEnd(found) ? Score.INFINITE : found + margin);
      }
    }
  }

  private int searchTo(int depth, int alpha, int beta) {
    boolean exact = depth >= board.emptyCells();
    int best = -Score.INFINITE;
    int tried = 0;
    for (int i = 0; i < moves.length && best < beta; i++) {
      if (!exact && !Score.isLoss(best) && tried >= 6 + 3 * depth) {
        break;
      }
      float next = exact ? TranspositionTable.PROVEN : depth - 1;
      float reduction =
          exact || tried < 2 ? 0 : Selectivity.reduction(depth, tried, 0.1f * tried, true, false);
      int found =
          search.scoreMove(moves[i], next, reduction, Math.max(alpha, best), beta, i == 0, false);
      if (budget.isSpent()) {
        // If all before it have just turned out to lose, an unfinished move is the better hope.
        if (i > 0 && Score.isLoss(best) && !Score.isLoss(score)) {
          promote(i);
        }
        return best;
      }
      tried += Score.isLoss(found) ? 0 : 1;
      if (found > best) {
        best = found;
        if (found > alpha) {
          promote(i);
          score = Score.isLoss(found) ? score : found;
        }
      }
    }
    score = best;
    return best;
  }

  private void promote(int index) {
    int move = moves[index];
    System.arraycopy(moves, 0, moves, 1, index);
    moves[0] = move;
  }

  public int best() {
    return moves[0];
  }

  public int score() {
    return score;
  }

  /** The root's moves, the best first. */
  public List<Cell> preferences() {
    return Arrays.stream(moves).mapToObj(board.grid::toCell).toList();
  }
}
