package nmk.server.ai.nmk.learn;

import java.nio.ShortBuffer;
import java.util.Iterator;
import java.util.List;
import java.util.SplittableRandom;
import nmk.server.ai.nmk.eval.Weights;

/** The whole network in floating point, fitted by cross-entropy. */
public final class Learner {
  private static final int BATCH = 512;
  private static final int WARM_UP_STEPS = 100;
  private static final float DECAY = 0.05f;
  private static final float POLICY_DECAY = 0.01f;

  /** How much a wrong move counts beside a wrong value, in the neurons that both heads read. */
  private static final float POLICY_IMPORTANCE = 0.3f;

  /** The mean loss of the value above the least possible, and that of the policy. */
  public record Loss(double value, double policy) {}

  private final TrackLayer tracks = new TrackLayer();
  private final ValueLayer value = new ValueLayer();
  private final PolicyLayer policy = new PolicyLayer();

  /** In the order of {@link Weights#of}. */
  private final List<WeightTable> tables =
      List.of(tracks.rows, tracks.biases, value.neurons, policy.ofFeatures, policy.ofNeurons);

  /** One that knows nothing. */
  public Learner(SplittableRandom random) {
    tracks.rows.scatter(0.05, random);
    value.neurons.scatter(0.04, random);
    policy.ofNeurons.scatter(0.1, random);
  }

  /** One that goes on from {@link #toNumbers}. */
  public Learner(short[] numbers) {
    ShortBuffer rest = ShortBuffer.wrap(numbers);
    tables.forEach(table -> table.read(rest));
  }

  /** Learns from so many examples, in steps that shrink from this rate to nothing. */
  public void fit(Iterator<Example> examples, long count, float firstRate) {
    for (long done = 0; done < count; done += BATCH) {
      for (int i = 0; i < Math.min(BATCH, count - done); i++) {
        learn(examples.next());
      }
      float warmth = (float) (done + BATCH) / (BATCH * WARM_UP_STEPS);
      float rate = firstRate * Math.min(warmth, 1 - (float) done / count);
      tracks.step(rate, DECAY);
      value.neurons.step(rate, DECAY);
      policy.ofFeatures.step(rate, POLICY_DECAY);
      policy.ofNeurons.step(rate, DECAY);
    }
  }

  private void learn(Example example) {
    tracks.blame(value.backward(example.head(), tracks.total, chance(example) - example.chance()));
    if (example.moves().length > 1) {
      policy.forward(example, tracks);
      policy.backward(example, tracks, POLICY_IMPORTANCE);
      policy.learnRough(example);
    }
    tracks.backward(example);
  }

  float chance(Example example) {
    tracks.forward(example);
    return value.forward(example.head(), tracks.total);
  }

  float likelihoodOfBest(Example example) {
    tracks.forward(example);
    return policy.forward(example, tracks);
  }

  public Loss loss(List<Example> examples) {
    return new Loss(
        examples.stream()
            .mapToDouble(each ->
                surprise(each.chance(), chance(each)) - surprise(each.chance(), each.chance()))
            .average()
            .orElse(0),
        examples.stream()
            .filter(each -> each.moves().length > 1)
            .mapToDouble(each -> -Math.log(likelihoodOfBest(each)))
            .average()
            .orElse(0));
  }

  private static double surprise(double truth, double guess) {
    return -truth * Math.log(guess + 1e-7) - (1 - truth) * Math.log(1 - guess + 1e-7);
  }

  /** As {@link Weights#of} reads them. */
  public short[] toNumbers() {
    ShortBuffer numbers = ShortBuffer.allocate(Weights.LENGTH);
    tables.forEach(table -> table.write(numbers));
    return numbers.array();
  }
}
