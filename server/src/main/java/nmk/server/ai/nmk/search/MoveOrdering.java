package nmk.server.ai.nmk.search;

import nmk.server.ai.nmk.board.Board;
import nmk.server.ai.nmk.eval.Policy;

/** Ranks moves by the {@link Policy}, and by how they have fared elsewhere in this search. */
final class MoveOrdering {
  private static final int MAX_HISTORY = 1 << 12;

  /** In ranks: what the most merit adds, and what it adds to have refuted the last move before. */
  private final int forMerit;

  private final int forReply;
  private final Board board;
  private final Policy policy;

  /** By side and cell. */
  private final int[][] history;

  /** By side and the move before: the reply that last refuted it. */
  private final int[][] replies;

  MoveOrdering(Board board, Policy policy, Selectivity selectivity) {
    forMerit = (int) (Policy.ONE * selectivity.of(Parameter.FOR_MERIT));
    forReply = (int) (Policy.ONE * selectivity.of(Parameter.FOR_REPLY));
    this.board = board;
    this.policy = policy;
    history = new int[2][board.grid.length()];
    replies = new int[2][board.grid.length()];
  }

  /** Returns the highest rank. Ranks are logits, in units of which {@link Policy#ONE} make 1. */
  int rank(MoveList moves) {
    policy.look();
    int[] merits = history[board.mover()];
    int reply = replies[board.mover()][board.moveBack(1)];

    int top = Integer.MIN_VALUE;
    for (int i = 0; i < moves.count(); i++) {
      int cell = moves.cell(i);
      int rank =
          policy.logit(cell)
              + merits[cell] * forMerit / MAX_HISTORY
              + (cell == reply ? forReply : 0);
      moves.rank(i, rank);
      top = Math.max(top, rank);
    }
    return top;
  }

  void refuted(int move, float depth) {
    replies[board.mover()][board.moveBack(1)] = move;
    note(move, bonus(depth));
  }

  void failed(int move, float depth) {
    note(move, -bonus(depth) / 2);
  }

  private static int bonus(float depth) {
    return (int) Math.min(1500, 40 + 60 * depth + 10 * depth * depth);
  }

  /** The more merit a move has, the less more of it adds. */
  private void note(int move, int bonus) {
    int[] merits = history[board.mover()];
    merits[move] += bonus - merits[move] * Math.abs(bonus) / MAX_HISTORY;
  }
}
