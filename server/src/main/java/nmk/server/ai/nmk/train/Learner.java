package nmk.server.ai.nmk.train;

import static nmk.server.ai.nmk.eval.Weights.NEURONS;

import java.nio.ShortBuffer;
import java.util.List;
import java.util.SplittableRandom;
import nmk.server.ai.nmk.board.Shape;
import nmk.server.ai.nmk.eval.Evaluator;
import nmk.server.ai.nmk.eval.Policy;
import nmk.server.ai.nmk.eval.Weights;
import nmk.server.ai.nmk.search.MoveList;

/** The {@link Evaluator} and the {@link Policy} in floating point, fitted by cross-entropy. */
final class Learner {
  private static final int BATCH = 2048;
  private static final float POLICY_DECAY = 0.005f;
  private static final float LEAK = 0.05f;
  private static final int WARM_UP_STEPS = 300;
  private static final float POLICY_RATE = 0.012f;
  private static final float DECAY = 0.3f;
  private static final int OTHER_FEATURES = Policy.SET - Weights.ROWS;

  /** The mean loss of the evaluation above the least possible, and that of the policy. */
  record Loss(double value, double policy) {}

  private final ShapeRows rows;
  private final AdamParameters biases = new AdamParameters(NEURONS);
  private final AdamParameters outputs = new AdamParameters(NEURONS);

  /** Column 0 is common to all of the policy's sets, and each set has one of its own. */
  private final ShapeRows shapeLogits;

  private final AdamParameters otherLogits = new AdamParameters(Policy.SETS * OTHER_FEATURES);
  private final float[] sums = new float[NEURONS];
  private final float[] errors = new float[NEURONS];
  private final float[] odds = new float[MoveList.CAPACITY + 1];

  Learner(SplittableRandom random) {
    rows = new ShapeRows(NEURONS, 0.06, random);
    shapeLogits = new ShapeRows(1 + Policy.SETS, 0, random);
    for (int neuron = 0; neuron < NEURONS; neuron++) {
      biases.values[neuron] = 0.3f;
      outputs.values[neuron] = neuron % 2 == 0 ? 0.2f : -0.2f;
    }
  }

  /**
   * Learns from so many examples drawn at random, in steps that shrink from {@code rate} to zero.
   */
  void fit(List<TrainingExample> examples, long draws, float rate, SplittableRandom random) {
    for (long drawn = 0; drawn < draws; drawn += BATCH) {
      for (int i = 0; i < BATCH; i++) {
        TrainingExample example = examples.get(random.nextInt(examples.size()));
        learnValue(example);
        learnPolicy(example);
      }
      float pace = Math.min((float) drawn / (BATCH * WARM_UP_STEPS), 1 - (float) drawn / draws);
      rows.step(rate * pace, DECAY);
      shapeLogits.step(POLICY_RATE * pace, POLICY_DECAY);
      otherLogits.step(POLICY_RATE * pace, POLICY_DECAY);
      biases.step(rate * pace, 0);
      outputs.step(rate * pace, 0);
    }
  }

  Loss loss(List<TrainingExample> examples) {
    double value =
        examples.stream()
            .mapToDouble(each ->
                surprise(each.chance(), chance(each)) - surprise(each.chance(), each.chance()))
            .average()
            .orElse(0);
    double policy =
        examples.stream()
            .filter(each -> each.moves().length > 1)
            .mapToDouble(each -> Math.log(weighMoves(each) / odds[0]))
            .average()
            .orElse(0);
    return new Loss(value, policy);
  }

  private static double surprise(double truth, double guess) {
    return -truth * Math.log(guess + 1e-7) - (1 - truth) * Math.log(1 - guess + 1e-7);
  }

  private float chance(TrainingExample example) {
    float[] sums = this.sums;
    System.arraycopy(biases.values, 0, sums, 0, NEURONS);
    for (int input : example.inputs()) {
      addScaled(sums, rows.rows[input >> TrainingExample.COUNT_BITS], input & 0xFF);
    }
    float logit = 0;
    for (int neuron = 0; neuron < NEURONS; neuron++) {
      logit += outputs.values[neuron] * Math.max(0, sums[neuron]);
    }
    return (float) (1 / (1 + Math.exp(-logit)));
  }

  private void learnValue(TrainingExample example) {
    float error = chance(example) - example.chance();
    for (int neuron = 0; neuron < NEURONS; neuron++) {
      // A silent neuron still learns a little, or most would fall silent for good.
      errors[neuron] = (sums[neuron] > 0 ? 1 : LEAK) * error * outputs.values[neuron];
      outputs.gradient[neuron] += error * Math.max(0, sums[neuron]);
    }
    addScaled(biases.gradient, errors, 1);
    for (int input : example.inputs()) {
      addScaled(rows.gradient[input >> TrainingExample.COUNT_BITS], errors, input & 0xFF);
    }
  }

  private static void addScaled(float[] to, float[] from, float times) {
    for (int i = 0; i < NEURONS; i++) {
      to[i] += times * from[i];
    }
  }

  /** Fills in the odds of each move, and returns their sum. */
  private float weighMoves(TrainingExample example) {
    float total = 0;
    for (int move = 0; move < example.moves().length; move++) {
      float logit = 0;
      for (int n = 0; n < Policy.FEATURES; n++) {
        logit += logit(example.set(), Policy.feature(example.moves()[move], n));
      }
      odds[move] = (float) Math.exp(logit);
      total += odds[move];
    }
    return total;
  }

  private float logit(int set, int feature) {
    return feature < Weights.ROWS
        ? shapeLogits.rows[feature][0] + shapeLogits.rows[feature][1 + set] / 2
        : otherLogits.values[set * OTHER_FEATURES + feature - Weights.ROWS];
  }

  private void learnPolicy(TrainingExample example) {
    float total = weighMoves(example);
    for (int move = 0; move < example.moves().length; move++) {
      float error = odds[move] / total - (move == 0 ? 1 : 0);
      for (int n = 0; n < Policy.FEATURES; n++) {
        int feature = Policy.feature(example.moves()[move], n);
        if (feature < Weights.ROWS) {
          shapeLogits.gradient[feature][0] += error;
          shapeLogits.gradient[feature][1 + example.set()] += error / 2;
        } else {
          otherLogits.gradient[example.set() * OTHER_FEATURES + feature - Weights.ROWS] += error;
        }
      }
    }
  }

  /** As {@link Weights#of} reads them. */
  short[] toNumbers() {
    ShortBuffer numbers = ShortBuffer.allocate(Weights.LENGTH);
    for (int row = 0; row < Weights.ROWS; row++) {
      put(numbers, TrainingExample.counts(row % Shape.COUNT) ? rows.rows[row] : new float[NEURONS]);
    }
    put(numbers, biases.values);
    put(numbers, outputs.values);
    for (int i = 0; i < Policy.WEIGHTS; i++) {
      put(numbers, logit(i / Policy.SET, i % Policy.SET));
    }
    return numbers.array();
  }

  private static void put(ShortBuffer numbers, float... values) {
    for (float value : values) {
      numbers.put(
          (short) Math.clamp(Math.round(value * Weights.ONE), Short.MIN_VALUE, Short.MAX_VALUE));
    }
  }
}
