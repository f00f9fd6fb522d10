package nmk.server.ai.nmk.eval;

/**
 * Vectors of 16-bit numbers, four to a long. Java's compiler turns these loops into vector
 * instructions, as long as every array is read at the same index. It does the ends of a loop one
 * element at a time, which is why an element is four numbers and not one.
 */
final class Lanes {
  static final int A_WORD = 4;

  /** Added to a sum, it keeps each lane above zero, so that none borrows from the next. */
  static final long LIFT = 0x8000_8000_8000_8000L;

  private Lanes() {}

  static long[] pack(short[] numbers) {
    long[] words = new long[numbers.length / A_WORD];
    for (int i = 0; i < numbers.length; i++) {
      words[i / A_WORD] += (long) numbers[i] << (Short.SIZE * (i % A_WORD));
    }
    return words;
  }

  /** For a word with no lane below zero. */
  static void unpack(long word, long[] numbers, int first) {
    for (int lane = 0; lane < A_WORD; lane++) {
      numbers[first + lane] = (char) (word >>> (Short.SIZE * lane));
    }
  }

  /** Two exchanges at once, since to start a loop costs more than to run it. */
  static void exchange(long[] to, long[] from, long[] in, long[] out, long[] in2, long[] out2) {
    for (int i = 0; i < Weights.WORDS; i++) {
      to[i] = from[i] + in[i] - out[i] + in2[i] - out2[i];
    }
  }

  /** Rectifies a lifted sum into {@code output}, which takes the place of another in the total. */
  static void rectify(long[] sum, long[] output, long[] total, long[] replaced) {
    for (int i = 0; i < Weights.WORDS; i++) {
      // A lane below zero has lost its top bit, and is masked away.
      long tops = sum[i] & LIFT;
      long active = sum[i] & (tops - (tops >>> 15));
      total[i] += active - replaced[i];
      output[i] = active;
    }
  }

  /**
   * The products of a word's first lane with another's last, its second with the third, and so on,
   * summed. That is what a long multiplication leaves in the top lane.
   */
  static int crossMultiply(long word, long other) {
    return (int) ((word * other) >> (Long.SIZE - Short.SIZE));
  }
}
