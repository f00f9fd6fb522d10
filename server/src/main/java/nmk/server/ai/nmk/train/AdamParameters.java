package nmk.server.ai.nmk.train;

/** Numbers that are fitted by Adam (Kingma and Ba, 2015), with weight decay. */
final class AdamParameters {
  final float[] values;
  final float[] gradient;
  private final float[] mean;
  private final float[] variance;
  private int steps;

  AdamParameters(int length) {
    values = new float[length];
    gradient = new float[length];
    mean = new float[length];
    variance = new float[length];
  }

  /** Moves against the gradient, and clears it. */
  void step(float rate, float decay) {
    steps++;
    float corrected =
        rate * (float) (Math.sqrt(1 - Math.pow(0.999, steps)) / (1 - Math.pow(0.9, steps)));
    for (int i = 0; i < values.length; i++) {
      // The tiny terms keep unused entries from sinking into the slow denormal range.
      mean[i] = 0.9f * mean[i] + 0.1f * gradient[i] + 1e-20f;
      variance[i] = 0.999f * variance[i] + 0.001f * gradient[i] * gradient[i] + 1e-20f;
      values[i] -=
          corrected * mean[i] / ((float) Math.sqrt(variance[i]) + 0.02f) + rate * decay * values[i];
      gradient[i] = 0;
    }
  }
}
