package nmk.server.ai.nmk.eval;

import java.nio.ShortBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import nmk.server.ai.nmk.board.Crossing;

/**
 * All that the engine has learned, packed for the search. A track has the same neurons twice, once
 * in each side's view, so that a position need not be summed again when the turn changes.
 *
 * @param rows by {@link #row}, what a crossing adds to its track: in X's view and then in O's
 * @param biases each neuron's start, which is never above zero, so that a bare track is silent
 * @param moveFeatures the weights of the {@link MoveFeatures}
 * @param moveNeurons by {@link #row} of the mover and the waiter, how the {@link Policy} weighs a
 *     track's neurons, the last neuron first
 */
@SuppressWarnings("ArrayRecordComponent") // Never compared, and read in the innermost loops.
public record Weights(
    long[][] rows, long[] biases, List<ValueHead> heads, short[] moveFeatures, long[] moveNeurons) {
  /** The neurons in one view of a track. */
  public static final int VIEW = 32;

  public static final int LANES = 2 * VIEW;
  public static final int ROWS = 2 * Crossing.COUNT;

  /** The stored number that stands for 1 in a track. */
  public static final int ONE = 128;

  static final int WORDS = LANES / Lanes.A_WORD;

  public static final int LENGTH =
      Crossing.COUNT * LANES
          + VIEW
          + ValueHead.COUNT * ValueHead.LENGTH
          + MoveFeatures.WEIGHTS
          + ROWS * Policy.NEURONS;

  public static int row(int side, int crossing) {
    return side * Crossing.COUNT + crossing;
  }

  /** From {@link #LENGTH} numbers in the order above, with only X's rows and one view's biases. */
  public static Weights of(short[] all) {
    ShortBuffer numbers = ShortBuffer.wrap(all);
    long[][] rows = new long[ROWS][];
    for (int crossing = 0; crossing < Crossing.COUNT; crossing++) {
      long[] own = Lanes.pack(next(numbers, VIEW));
      long[] other = Lanes.pack(next(numbers, VIEW));
      rows[row(0, crossing)] = join(own, other);
      rows[row(1, crossing)] = join(other, own);
    }
    long[] biases = Lanes.pack(next(numbers, VIEW));
    List<ValueHead> heads = new ArrayList<>();
    while (heads.size() < ValueHead.COUNT) {
      heads.add(new ValueHead(numbers));
    }
    short[] moveFeatures = next(numbers, MoveFeatures.WEIGHTS);
    long[] moveNeurons = Lanes.pack(next(numbers, ROWS * Policy.NEURONS));
    for (int side = 0; side < 2; side++) {
      int none = row(side, Crossing.NONE);
      Arrays.fill(rows[none], 0);
      Arrays.fill(moveNeurons, 2 * none, 2 * none + 2, 0);
    }
    return new Weights(rows, join(biases, biases), heads, moveFeatures, moveNeurons);
  }

  private static short[] next(ShortBuffer numbers, int count) {
    short[] part = new short[count];
    numbers.get(part);
    return part;
  }

  private static long[] join(long[] first, long[] second) {
    long[] both = Arrays.copyOf(first, WORDS);
    System.arraycopy(second, 0, both, first.length, second.length);
    return both;
  }
}
