package nmk.server.ai.nmk.search;

import nmk.server.ai.nmk.board.Board;
import nmk.server.ai.nmk.eval.Policy;
import nmk.server.game.SplitMix;

/**
 * Ranks moves by the {@link Policy}, and by how they have fared elsewhere in this search. Ranks are
 * logits, in units of which {@link Policy#ONE} make 1.
 */
final class MoveOrdering {
  private static final int MERIT_BITS = 12;
  private static final int SLOT_BITS = 13;
  private static final int MOST_BONUS = 1500;

  /** More than this would carry a merit past its limit. */
  private static final int MOST_CREDIT = (1 << MERIT_BITS) / 2;

  private static final int BONUS_A_SQUARED_PLY = 10;

  /**
   * In ranks: what the most merit adds, be it the cell's, the other side's there, or the lines'.
   */
  private final int forMerit;

  private final int forTheirMerit;
  private final int forMeritOfLines;

  /** What it adds to have refuted the last move before. */
  private final int forReply;

  private final Board board;
  private final Policy policy;
  private final Selectivity selectivity;

  /** By side and cell. Defences are counted apart, since they say little of the free moves. */
  private final int[][] merits;

  private final int[][] meritsInDefence;

  /** By {@link #slot}: a move is much the same move for as long as it makes the same lines. */
  private final int[] meritsOfLines = new int[1 << SLOT_BITS];

  /** By side and the move before: the reply that last refuted it. */
  private final int[][] replies;

  MoveOrdering(Board board, Policy policy, Selectivity selectivity) {
    forMerit = (int) (Policy.ONE * selectivity.of(Parameter.FOR_MERIT));
    forTheirMerit = (int) (Policy.ONE * selectivity.of(Parameter.FOR_THEIR_MERIT));
    forMeritOfLines = (int) (Policy.ONE * selectivity.of(Parameter.FOR_MERIT_OF_LINES));
    forReply = (int) (Policy.ONE * selectivity.of(Parameter.FOR_REPLY));
    this.board = board;
    this.policy = policy;
    this.selectivity = selectivity;
    merits = new int[2][board.grid.length()];
    meritsInDefence = new int[2][board.grid.length()];
    replies = new int[2][board.grid.length()];
  }

  /** Returns the highest rank. */
  int rank(MoveList moves, boolean threatened) {
    policy.look();
    return rank(moves, threatened, /* roughly= */ false);
  }

  /** As {@link #rank}, but sets aside the moves that seem too bad for a search of this depth. */
  int rankLikely(MoveList moves, float depth) {
    policy.look();
    int top = rank(moves, false, /* roughly= */ true);
    moves.keepFrom(top - (int) (Policy.ONE * selectivity.closeLook(depth)));
    return rank(moves, false, /* roughly= */ false);
  }

  private int rank(MoveList moves, boolean threatened, boolean roughly) {
    int[] own = ownMerits(threatened);
    int[] theirs = merits[board.waiter()];
    int reply = replies[board.mover()][board.moveBack(1)];
    int top = Integer.MIN_VALUE;
    for (int i = 0; i < moves.count(); i++) {
      int cell = moves.cell(i);
      int rank =
          (roughly ? policy.roughLogit(cell) : closeRank(cell))
              + ((own[cell] * forMerit + theirs[cell] * forTheirMerit) >> MERIT_BITS)
              + (cell == reply ? forReply : 0);
      moves.rank(i, rank);
      top = Math.max(top, rank);
    }
    return top;
  }

  private int closeRank(int cell) {
    return policy.logit(cell) + ((meritsOfLines[slot(cell)] * forMeritOfLines) >> MERIT_BITS);
  }

  /** A hash of the mover, the cell and its lines. Two moves may share one, which does no harm. */
  private int slot(int cell) {
    long move = ((long) board.lines(cell) << 20) + 2L * cell + board.mover();
    return (int) ((move * SplitMix.GAMMA) >>> (Long.SIZE - SLOT_BITS));
  }

  void refuted(int move, float depth, boolean threatened) {
    replies[board.mover()][board.moveBack(1)] = move;
    credit(move, bonus(depth), threatened);
  }

  void failed(int move, float depth, boolean threatened) {
    credit(move, (int) (-selectivity.of(Parameter.DEMERIT) * bonus(depth)), threatened);
  }

  private void credit(int move, int bonus, boolean threatened) {
    int limited = Math.clamp(bonus, -MOST_CREDIT, MOST_CREDIT);
    note(ownMerits(threatened), move, limited);
    // A move is met less often with the same lines, so each meeting counts double.
    note(meritsOfLines, slot(move), 2 * limited);
  }

  private int[] ownMerits(boolean threatened) {
    return (threatened ? meritsInDefence : merits)[board.mover()];
  }

  private int bonus(float depth) {
    float perPly = selectivity.of(Parameter.MERIT_A_PLY) + BONUS_A_SQUARED_PLY * depth;
    return (int) Math.min(MOST_BONUS, selectivity.of(Parameter.MERIT) + perPly * depth);
  }

  /** The more merit a move has, the less more of it adds. */
  private static void note(int[] merits, int at, int bonus) {
    merits[at] += bonus - merits[at] * Math.abs(bonus) / (1 << MERIT_BITS);
  }
}
