package nmk.server.ai.nmk.search;

import static nmk.server.ai.nmk.board.Grid.NO_CELL;

import nmk.server.ai.nmk.board.Board;
import nmk.server.ai.nmk.board.Grid;
import nmk.server.ai.nmk.eval.Policy;

/**
 * Hands out a node's moves. The table's move comes before the others are even listed, and those
 * that seem bad at a glance are not rated until the likelier ones have been tried.
 */
final class MovePicker {
  private static final int REMEMBERED = 16;

  final MoveList moves;
  private final Board board;
  private final MoveOrdering ordering;
  private final int[] failures = new int[REMEMBERED];
  private int tried;
  private int first;
  private float depth;
  private boolean threatened;
  private boolean firstIsDue;
  private boolean listed;
  private int topRank;

  MovePicker(Board board, MoveOrdering ordering) {
    this.board = board;
    this.moves = new MoveList(board);
    this.ordering = ordering;
  }

  void start(int first, float depth, boolean threatened) {
    this.first = first;
    this.depth = depth;
    this.threatened = threatened;
    firstIsDue = first != NO_CELL;
    listed = false;
    tried = 0;
  }

  /** {@link Grid#NO_CELL} after the last. */
  int next() {
    if (firstIsDue) {
      firstIsDue = false;
      return first;
    }
    if (!listed) {
      listed = true;
      moves.generate(depth == TranspositionTable.PROVEN);
      topRank = threatened ? ordering.rank(moves, true) : ordering.rankLikely(moves, depth);
    }
    int move = take();
    while (move != NO_CELL && (move == first || !board.mayPlay(move))) {
      move = take();
    }
    return move;
  }

  private int take() {
    if (moves.count() == 0 && moves.takeBack()) {
      ordering.rankLikely(moves, depth);
    }
    return moves.next();
  }

  /** By how many logits the last move handed out ranks below the best of those rated first. */
  float gap() {
    return listed ? (float) (topRank - moves.lastRank()) / Policy.ONE : 0;
  }

  int tried() {
    return tried;
  }

  void failed(int move) {
    failures[Math.min(tried++, REMEMBERED - 1)] = move;
  }

  /** Tells the ordering which move ended the search of the node, and which did not. */
  void refuted(int move, float depth) {
    ordering.refuted(move, depth, threatened);
    for (int i = 0; i < Math.min(tried, REMEMBERED); i++) {
      ordering.failed(failures[i], depth, threatened);
    }
  }
}
