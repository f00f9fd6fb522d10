package nmk.server.ai.nmk.eval;

import java.util.Arrays;
import nmk.server.ai.nmk.board.Shape;

/**
 * All that the engine has learned, as 16-bit numbers.
 *
 * @param rows for each {@link Shape} of the mover and then of the waiter, what a cell of that shape
 *     adds to each neuron
 * @param biases each neuron's start
 * @param outputs what each neuron adds to the evaluation, if it is above zero
 * @param policy the logits of {@link Policy}
 */
@SuppressWarnings("ArrayRecordComponent") // Never compared, and read in the innermost loops.
public record Weights(long[] rows, long[] biases, int[] outputs, short[] policy) {
  public static final int NEURONS = 32;

  /** Four neurons share a long, and are added to in one step. */
  static final int WORDS = NEURONS / 4;

  public static final int ROWS = 2 * Shape.COUNT;
  public static final int LENGTH = (ROWS + 2) * NEURONS + Policy.WEIGHTS;

  /** The stored number that stands for 1. */
  public static final int ONE = 512;

  /** From {@link #LENGTH} numbers, which hold the four arrays in turn. */
  public static Weights of(short[] numbers) {
    int biases = ROWS * NEURONS;
    int[] outputs = new int[NEURONS];
    Arrays.setAll(outputs, neuron -> numbers[biases + NEURONS + neuron]);
    return new Weights(
        pack(numbers, 0, ROWS * WORDS),
        pack(numbers, biases, WORDS),
        outputs,
        Arrays.copyOfRange(numbers, biases + 2 * NEURONS, LENGTH));
  }

  private static long[] pack(short[] numbers, int from, int words) {
    long[] packed = new long[words];
    for (int i = 0; i < 4 * words; i++) {
      packed[i / 4] += (long) numbers[from + i] << (16 * (i % 4));
    }
    return packed;
  }
}
