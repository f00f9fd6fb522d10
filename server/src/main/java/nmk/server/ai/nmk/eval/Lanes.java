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

  private static final long EVEN = 0x0000_FFFF_0000_FFFFL;

  /** A sum of vectors, in 32 bits a lane: the tracks of a large board would overflow 16. */
  static final class Total {
    private final long[] even = new long[Weights.WORDS];
    private final long[] odd = new long[Weights.WORDS];

    void copy(Total other) {
      System.arraycopy(other.even, 0, even, 0, Weights.WORDS);
      System.arraycopy(other.odd, 0, odd, 0, Weights.WORDS);
    }

    void unpack(int word, long[] numbers, int first) {
      numbers[first] = (int) even[word];
      numbers[first + 1] = (int) odd[word];
      numbers[first + 2] = even[word] >>> Integer.SIZE;
      numbers[first + 3] = odd[word] >>> Integer.SIZE;
    }
  }

  private Lanes() {}

  static long[] pack(short[] numbers) {
    long[] words = new long[numbers.length / A_WORD];
    for (int i = 0; i < numbers.length; i++) {
      words[i / A_WORD] += (long) numbers[i] << (Short.SIZE * (i % A_WORD));
    }
    return words;
  }

  /** Two exchanges at once, since to start a loop costs more than to run it. */
  static void exchange(long[] to, long[] from, long[] in, long[] out, long[] in2, long[] out2) {
    for (int i = 0; i < Weights.WORDS; i++) {
      to[i] = from[i] + in[i] - out[i] + in2[i] - out2[i];
    }
  }

  /** Rectifies a lifted sum into {@code output}, which takes the place of another in the total. */
  static void rectify(long[] sum, long[] output, Total total, long[] replaced) {
    long[] even = total.even;
    long[] odd = total.odd;
    for (int i = 0; i < Weights.WORDS; i++) {
      // A lane below zero has lost its top bit, and is masked away.
      long tops = sum[i] & LIFT;
      long active = sum[i] & (tops - (tops >>> 15));
      even[i] += (active & EVEN) - (replaced[i] & EVEN);
      odd[i] += ((active >>> Short.SIZE) & EVEN) - ((replaced[i] >>> Short.SIZE) & EVEN);
      output[i] = active;
    }
  }

  /** For a word with no lane below zero. */
  static long quarter(long word) {
    return (word >>> 2) & 0x3FFF_3FFF_3FFF_3FFFL;
  }

  /**
   * The products of a word's first lane with another's last, its second with the third, and so on,
   * summed. That is what a long multiplication leaves in the top lane.
   */
  static int crossMultiply(long word, long other) {
    return (int) ((word * other) >> (Long.SIZE - Short.SIZE));
  }
}
