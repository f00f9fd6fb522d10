package nmk.server.ai.nmk;

import static nmk.server.ai.nmk.Grid.NO_CELL;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** The root of the search: it goes over the same moves ever deeper, and keeps the best in front. */
final class Deepening {
  /** Instinct sees lines too short of K for the search to see, so its favourites are tried too. */
  private static final int FAVOURITES = 12;

  /**
   * Reductions can hide a nearer end, so the search goes this much deeper than the one it found.
   */
  private static final int SPARE_PLIES = 2;

  /** Enough to tell which of the moves that hold a draw is the most testing. */
  private static final int DEPTH_BEFORE_PROOF = 3;

  private final Board board;
  private final Budget budget;
  private final Search search;
  private final List<Integer> moves;
  private int score;

  /** For a position in which neither side has a four. */
  Deepening(Board board, Instinct instinct, Table table, Budget budget) {
    this.board = board;
    this.budget = budget;
    search = new Search(board, table, budget);
    moves = candidates(board, instinct);
  }

  /** The best move after searching to this depth, or as far as the budget goes. */
  int bestMove(int maxDepth) {
    int lastDepth = Math.min(maxDepth, board.emptyCells());
    for (int depth = 1; depth <= lastDepth && !isSettled(depth - 1); depth++) {
      searchTo(depth);
    }
    return moves.get(0);
  }

  /** A move that keeps the true value of the position, unless the budget ends first. */
  int provenMove() {
    bestMove(DEPTH_BEFORE_PROOF);
    if (moves.size() > 1) {
      searchTo(board.emptyCells());
    }
    return moves.get(0);
  }

  private boolean isSettled(int depth) {
    return moves.size() == 1 || budget.isSpent() || Score.distance(score) + SPARE_PLIES <= depth;
  }

  private void searchTo(int depth) {
    int best = -Score.INFINITE;
    for (int i = 0; i < moves.size(); i++) {
      int found = search.scoreMove(moves.get(i), depth - 1, 0, best, Score.INFINITE, i);
      if (budget.isSpent()) {
        // If all before it have just turned out to lose, an unfinished move is the better hope.
        if (Score.isLoss(best) && !Score.isLoss(score)) {
          promote(i);
        }
        return;
      }
      if (found > best) {
        best = found;
        promote(i);
      }
    }
    score = best;
  }

  private void promote(int index) {
    Collections.rotate(moves.subList(0, index + 1), 1);
  }

  private static List<Integer> candidates(Board board, Instinct instinct) {
    boolean free = !board.threats(board.waiter()).has(Threat.FORK);
    List<Integer> candidates = free ? instinct.favourites(FAVOURITES) : new ArrayList<>();
    Moves moves = new Moves(board);
    moves.generate(board.emptyCells() <= Moves.CAPACITY);
    for (int move = moves.next(); move != NO_CELL; move = moves.next()) {
      if (!candidates.contains(move)) {
        candidates.add(move);
      }
    }
    candidates.sort(instinct);
    return candidates;
  }
}
