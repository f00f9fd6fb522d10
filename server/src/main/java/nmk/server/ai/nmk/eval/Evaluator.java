package nmk.server.ai.nmk.eval;

import static nmk.server.ai.nmk.eval.Weights.WORDS;

import nmk.server.ai.nmk.board.Board;
import nmk.server.ai.nmk.board.Shape;

/**
 * A network with one hidden layer, whose inputs are how many empty cells have each {@link Shape}.
 * The layer's sums are carried from ply to ply by the board's changes, and only when asked for.
 */
public final class Evaluator {
  /** Lifts each of a word's four sums above zero, so that none borrows from the next. */
  private static final long LIFT = 0x8000_8000_8000_8000L;

  private static final int WAITER = Shape.COUNT * WORDS;

  private final Board board;
  private final long[] rows;
  private final int[] outputs;

  /** By ply, and by who would be to move. */
  private final long[] sums;

  /** The visit of the board for which each of those holds. */
  private final long[] known;

  /** The board must be at ply 0. */
  public Evaluator(Board board, Weights weights) {
    this.board = board;
    rows = weights.rows();
    outputs = weights.outputs();
    known = new long[2 * board.visits.length];
    sums = new long[known.length * WORDS];
    for (int mover = 0; mover < 2; mover++) {
      System.arraycopy(weights.biases(), 0, sums, mover * WORDS, WORDS);
      for (int cell = 0; cell < board.grid.length(); cell++) {
        int own = Shape.number(board.shape(mover, cell)) * WORDS;
        int theirs = WAITER + Shape.number(board.shape(mover ^ 1, cell)) * WORDS;
        for (int word = 0; word < WORDS; word++) {
          sums[mover * WORDS + word] += rows[own + word] + rows[theirs + word];
        }
      }
    }
  }

  /** A guess at the score for the mover. */
  public int evaluate() {
    int mover = board.mover();
    int ply = board.ply();
    while (known[2 * ply + mover] != board.visits[ply]) {
      ply--;
    }
    while (ply < board.ply()) {
      advance(++ply, mover);
    }
    long total = 0;
    for (int word = 0; word < WORDS; word++) {
      long lifted = sums[(2 * ply + mover) * WORDS + word] + LIFT;
      // A sum below zero has lost its top bit, and is masked away.
      long tops = lifted & LIFT;
      long active = lifted & (tops - (tops >>> 15));
      total +=
          (active & 0xFFFF) * outputs[4 * word]
              + ((active >>> 16) & 0xFFFF) * outputs[4 * word + 1]
              + ((active >>> 32) & 0xFFFF) * outputs[4 * word + 2]
              + (active >>> 48) * outputs[4 * word + 3];
    }
    return Score.guess((int) (total * Score.PER_LOGIT / (Weights.ONE * Weights.ONE)));
  }

  /** Four words at a time, by name, so that they stay in registers. */
  private void advance(int ply, int mover) {
    long[] rows = this.rows;
    int to = (2 * ply + mover) * WORDS;
    int from = to - 2 * WORDS;
    int own = 16 * mover;
    int theirs = 16 - own;
    for (int word = 0; word < WORDS; word += 4) {
      long a = sums[from + word];
      long b = sums[from + word + 1];
      long c = sums[from + word + 2];
      long d = sums[from + word + 3];
      for (int i = board.changesEnd[ply - 1]; i < board.changesEnd[ply]; i++) {
        long change = board.changedShapes[i];
        int ownOld = Shape.number((int) (change >>> own)) * WORDS + word;
        int ownNew = Shape.number((int) (change >>> (32 + own))) * WORDS + word;
        int theirOld = Shape.number((int) (change >>> theirs)) * WORDS + word + WAITER;
        int theirNew = Shape.number((int) (change >>> (32 + theirs))) * WORDS + word + WAITER;
        a += rows[ownNew] - rows[ownOld] + rows[theirNew] - rows[theirOld];
        b += rows[ownNew + 1] - rows[ownOld + 1] + rows[theirNew + 1] - rows[theirOld + 1];
        c += rows[ownNew + 2] - rows[ownOld + 2] + rows[theirNew + 2] - rows[theirOld + 2];
        d += rows[ownNew + 3] - rows[ownOld + 3] + rows[theirNew + 3] - rows[theirOld + 3];
      }
      sums[to + word] = a;
      sums[to + word + 1] = b;
      sums[to + word + 2] = c;
      sums[to + word + 3] = d;
    }
    known[2 * ply + mover] = board.visits[ply];
  }
}
