package nmk.server.ai.nmk.search;

import static nmk.server.ai.nmk.board.Grid.NO_CELL;

import java.util.ArrayList;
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

  private static final int NEVER = Integer.MAX_VALUE;

  /** Enough to tell which of the moves that hold a draw is the most testing. */
  private static final int DEPTH_BEFORE_PROOF = 3;

  private static final int WINDOW = 55;
  private static final int NEARLY_DECIDED = 700;
  private static final int UNSCORED = -Score.INFINITE;

  /** With no more empty cells than this, the root leaves none out. */
  private static final int FEW_CELLS = 48;

  private final Board board;
  private final TranspositionTable table;
  private final Budget budget;
  private final Search search;
  private final int[] moves;
  private final Selectivity selectivity;

  /** The scores of the first moves. The moves after those are only known to be worse. */
  private int[] scores = new int[1];

  private boolean wantsScores;

  /**
   * For a position in which the mover cannot win at once.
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
    selectivity = perception.selectivity();
    search = new Search(board, perception, table, budget);
    moves = candidates(favourites);
  }

  private int[] candidates(List<Integer> favourites) {
    if (board.threats.has(board.waiter(), Threat.WIN)) {
      int[] blocks = Blocks.cells(board);
      int plain = ThreatSearch.plainMove(board);
      return blocks.length > 0
          ? blocks
          : new int[] {plain == NO_CELL ? favourites.getFirst() : plain};
    }
    MoveList listed = new MoveList(board);
    listed.generate(board.emptyCells() <= FEW_CELLS);
    boolean free = !board.hasFork(board.waiter());
    search.ordering.rank(listed, !free);

    Set<Integer> cells = new LinkedHashSet<>();
    int remembered = TranspositionTable.move(table.find(board.hash()));
    if (remembered != NO_CELL) {
      cells.add(remembered);
    }
    while (listed.count() > 0) {
      cells.add(listed.next());
    }
    cells.removeIf(cell -> !board.mayPlay(cell));
    cells.addAll(free || cells.isEmpty() ? favourites : List.of());
    return cells.stream().mapToInt(Integer::intValue).toArray();
  }

  /** Has the search rank and score so many of the best moves, and not only the best. */
  public void showLines(int lines) {
    scores = new int[Math.min(lines, moves.length)];
    Arrays.fill(scores, 1, scores.length, UNSCORED);
    wantsScores = true;
  }

  /** Searches to this depth, or until more search is not worth its share of the budget. */
  public void deepen(int firstDepth, int maxDepth) {
    deepen(firstDepth, maxDepth, Effort.USUAL_SHARE);
  }

  /**
   * A new depth is begun only within that share of the budget; later if the best move is in doubt.
   * Unless lines are wanted, the share grows in a level position and shrinks in a lopsided one.
   */
  public void deepen(int firstDepth, int maxDepth, double usualShare) {
    int lastDepth = Math.min(maxDepth, board.emptyCells());
    double doubt = 1;
    int enoughAt = NEVER;
    for (int depth = firstDepth; depth <= lastDepth; depth++) {
      int before = moves[0];
      int scoreBefore = score();
      for (int line = 0; line < scores.length && !budget.isSpent(); line++) {
        aspire(line, depth);
      }
      sortLines();
      int score = score();
      if (!Score.isEnd(score)) {
        enoughAt = NEVER;
      } else if (score != scoreBefore) {
        enoughAt = depth + SPARE_PLIES;
      }
      doubt = doubtAfter(doubt, moves[0] != before, scoreBefore - score);
      if ((moves.length == 1 && !wantsScores)
          || budget.isSpent()
          || (depth >= enoughAt && Score.isEnd(scores[scores.length - 1]))
          || budget.used() > usualShare * doubt * (wantsScores ? 1 : stakes(score))) {
        return;
      }
    }
  }

  /** It grows with a new best move or a falling score, and otherwise settles at two thirds. */
  private static double doubtAfter(double doubt, boolean newBest, int fall) {
    return 0.7 * doubt + (newBest ? 0.9 : 0.2) + Math.clamp(fall / 150.0, 0, 0.5);
  }

  /** A move matters most while the game is level: from 1.4 there, down to a half. */
  private static double stakes(int score) {
    return 1.4 - 0.9 * Math.min(1, (double) Math.abs(score) / NEARLY_DECIDED);
  }

  /** Finds a move that keeps the true value of the position, unless the budget ends first. */
  public void prove() {
    deepen(1, DEPTH_BEFORE_PROOF);
    for (int line = 0; line < scores.length; line++) {
      searchTo(line, board.emptyCells(), -Score.INFINITE, Score.INFINITE);
    }
  }

  /** Expects a score near the last, and widens the window as often as that proves wrong. */
  private void aspire(int line, int depth) {
    int score = scores[line];
    int margin = depth < 5 || Score.isEnd(score) ? 2 * Score.INFINITE : WINDOW;
    int alpha = Math.max(-Score.INFINITE, score - margin);
    int beta = Math.min(Score.INFINITE, score + margin);
    while (true) {
      int found = searchTo(line, depth, alpha, beta);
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

  /** Finds the best of the moves that the lines before this one have left. */
  private int searchTo(int line, int depth, int alpha, int beta) {
    boolean exact = depth >= board.emptyCells();
    int best = -Score.INFINITE;
    int tried = 0;
    for (int i = line; i < moves.length && best < beta; i++) {
      if (!exact && !Score.isLoss(best) && tried >= 6 + 3 * depth) {
        break;
      }
      float next = exact ? TranspositionTable.PROVEN : depth - 1;
      float reduction =
          exact || tried < 2
              ? 0
              : selectivity.reduction(depth, tried, 0.1f * tried)
                  + selectivity.outlook(true, false, 0);
      int found =
          search.scoreMove(
              moves[i], next, reduction, Math.max(alpha, best), beta, i == line, false);
      if (budget.isSpent()) {
        // If all before it have just turned out to lose, an unfinished move is the better hope.
        if (i > line && Score.isLoss(best) && !Score.isLoss(scores[line])) {
          promote(i, line);
        }
        return best;
      }
      tried += Score.isLoss(found) ? 0 : 1;
      if (found > best) {
        best = found;
        if (found > alpha) {
          promote(i, line);
          scores[line] = Score.isLoss(found) ? scores[line] : found;
        }
      }
    }
    scores[line] = best;
    return best;
  }

  /** A move that has a line of its own takes its score along, as do those that it passes. */
  private void promote(int index, int place) {
    int move = moves[index];
    System.arraycopy(moves, place, moves, place + 1, index - place);
    moves[place] = move;
    int last = Math.min(index, scores.length - 1);
    int score = scores[index == last ? index : place];
    System.arraycopy(scores, place, scores, place + 1, last - place);
    scores[place] = score;
  }

  /**
   * A later line can turn out better than one before it, which was searched with less knowledge.
   */
  private void sortLines() {
    for (int line = 1; line < scores.length && !budget.isSpent(); line++) {
      for (int at = line; at > 0 && scores[at] > scores[at - 1]; at--) {
        promote(at, at - 1);
      }
    }
  }

  public int best() {
    return moves[0];
  }

  public int score() {
    return scores[0];
  }

  /** The moves that have a score, the best first. */
  public List<ScoredMove> lines() {
    List<ScoredMove> lines = new ArrayList<>();
    int ceiling = Score.INFINITE;
    for (int line = 0; line < scores.length && scores[line] != UNSCORED; line++) {
      // The budget may have ended before this line was searched as deeply as those above it.
      ceiling = Math.min(ceiling, scores[line]);
      lines.add(new ScoredMove(moves[line], ceiling));
    }
    return lines;
  }

  /** The root's moves, the best first. */
  public List<Cell> preferences() {
    return Arrays.stream(moves).mapToObj(board.grid::toCell).toList();
  }
}
