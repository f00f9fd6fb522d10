package nmk.server.ai.trios;

import java.util.Arrays;
import java.util.function.IntUnaryOperator;

/** The best few of the moves offered, best first. */
final class Shortlist {
  private final int[] moves;
  private final int[] merits;
  private int size;
  private int limit;

  Shortlist(int capacity) {
    moves = new int[capacity];
    merits = new int[capacity];
  }

  void clear(int newLimit) {
    size = 0;
    limit = Math.min(newLimit, moves.length);
  }

  void offer(int move, int merit) {
    if (size == limit && merit <= merits[size - 1]) {
      return;
    }
    int place = size < limit ? size++ : size - 1;
    for (; place > 0 && merits[place - 1] < merit; place--) {
      moves[place] = moves[place - 1];
      merits[place] = merits[place - 1];
    }
    moves[place] = move;
    merits[place] = merit;
  }

  void offerAll(Shortlist other) {
    for (int i = 0; i < other.size; i++) {
      offer(other.moves[i], other.merits[i]);
    }
  }

  /** Sorts again, once each move's merit has changed by this much. */
  void adjust(IntUnaryOperator change) {
    int count = size;
    size = 0;
    for (int i = 0; i < count; i++) {
      offer(moves[i], merits[i] + change.applyAsInt(moves[i]));
    }
  }

  int size() {
    return size;
  }

  int move(int place) {
    return moves[place];
  }

  int[] toArray() {
    return Arrays.copyOf(moves, size);
  }
}
