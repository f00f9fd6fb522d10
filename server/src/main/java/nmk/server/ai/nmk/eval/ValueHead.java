package nmk.server.ai.nmk.eval;

import java.nio.ShortBuffer;

/** The small network that turns the sum of the {@link Tracks}' outputs into a score. */
public final class ValueHead {
  /** There is one for K up to 4, one for 5, and one from 6 on. */
  public static final int COUNT = 3;

  public static final int NEURONS = 16;

  /** The mover's view, the waiter's view, and a constant 1. */
  public static final int INPUTS = Weights.LANES + 1;

  /** The stored number that stands for 1. */
  public static final int ONE = 4096;

  static final int LENGTH = NEURONS * (INPUTS + 1);

  /** Beyond this a score grows slowly, so that better positions still stand out from good ones. */
  private static final int CERTAIN = 10 * Score.PER_LOGIT;

  /** Two neurons share a long, and so a multiplication. */
  private final long[][] pairs = new long[NEURONS / 2][INPUTS];

  private final int[] outputs = new int[NEURONS];

  /** Reads each neuron's weights, and then its weight in the score. */
  ValueHead(ShortBuffer numbers) {
    for (int neuron = 0; neuron < NEURONS; neuron++) {
      for (int input = 0; input < INPUTS; input++) {
        pairs[neuron / 2][input] += (long) numbers.get() << (Integer.SIZE * (neuron % 2));
      }
      outputs[neuron] = numbers.get();
    }
  }

  public static int forK(int k) {
    return Math.clamp(k - 4, 0, COUNT - 1);
  }

  int score(long[] inputs) {
    long logit = 0;
    for (int pair = 0; pair < NEURONS / 2; pair++) {
      long[] weights = pairs[pair];
      long sums = 0;
      for (int input = 0; input < INPUTS; input++) {
        sums += inputs[input] * weights[input];
      }
      logit += (long) Math.max(0, (int) sums) * outputs[2 * pair];
      logit += Math.max(0, sums >> Integer.SIZE) * outputs[2 * pair + 1];
    }
    int score = (int) (logit * Score.PER_LOGIT / ((long) Weights.ONE * ONE * ONE));
    int plain = Math.clamp(score, -CERTAIN, CERTAIN);
    return Score.guess(plain + (score - plain) / 8);
  }
}
