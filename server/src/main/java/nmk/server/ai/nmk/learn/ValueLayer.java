package nmk.server.ai.nmk.learn;

import static nmk.server.ai.nmk.eval.ValueHead.INPUTS;
import static nmk.server.ai.nmk.eval.ValueHead.NEURONS;
import static nmk.server.ai.nmk.eval.Weights.LANES;

import java.util.Arrays;
import nmk.server.ai.nmk.eval.ValueHead;

/** The {@link ValueHead}s, forwards and backwards. */
final class ValueLayer {
  /** A silent neuron still learns a little, or most would fall silent for good. */
  private static final float LEAK = 0.03f;

  /** A row is a neuron's weights, and then its weight in the score. */
  final WeightTable neurons =
      new WeightTable(
          ValueHead.COUNT * NEURONS, INPUTS + 1, Part::ofHeadNeuron, 0.15f, ValueHead.ONE);

  private final float[] sums = new float[NEURONS];
  private final float[] errors = new float[INPUTS + 1];

  /** The mover's expected share of the point. */
  float forward(int head, float[] total) {
    float logit = 0;
    for (int neuron = 0; neuron < NEURONS; neuron++) {
      float[] weights = neurons.row(head * NEURONS + neuron);
      float even = weights[LANES];
      float odd = 0;
      for (int i = 0; i < LANES; i += 2) {
        even += weights[i] * total[i];
        odd += weights[i + 1] * total[i + 1];
      }
      sums[neuron] = even + odd;
      logit += weights[INPUTS] * Math.max(0, sums[neuron]);
    }
    return (float) (1 / (1 + Math.exp(-logit)));
  }

  /** Returns the error of the total. */
  float[] backward(int head, float[] total, float error) {
    Arrays.fill(errors, 0);
    for (int neuron = 0; neuron < NEURONS; neuron++) {
      float[] weights = neurons.row(head * NEURONS + neuron);
      float[] gradient = neurons.gradient(head * NEURONS + neuron);
      float own = (sums[neuron] > 0 ? 1 : LEAK) * error * weights[INPUTS];
      Floats.addScaled(errors, weights, own);
      Floats.addScaled(gradient, total, own);
      gradient[LANES] += own;
      gradient[INPUTS] += error * Math.max(0, sums[neuron]);
    }
    return errors;
  }
}
