package nmk.server.ai.nmk.learn;

/** Loops over rows, each plain enough for Java's compiler to turn into vector instructions. */
final class Floats {
  private Floats() {}

  static void add(float[] to, float[] row) {
    for (int i = 0; i < to.length; i++) {
      to[i] += row[i];
    }
  }

  static void addScaled(float[] to, float[] row, float times) {
    for (int i = 0; i < row.length; i++) {
      to[i] += times * row[i];
    }
  }

  /** Sets what is below zero to zero, and adds the result to the total. */
  static void rectify(float[] row, float[] total) {
    for (int i = 0; i < row.length; i++) {
      row[i] = 0.5f * (row[i] + Math.abs(row[i]));
      total[i] += row[i];
    }
  }

  /** Clears the errors of the rectified outputs that are zero, without a branch. */
  static void keepActive(float[] errors, float[] outputs) {
    for (int i = 0; i < errors.length; i++) {
      errors[i] *= outputs[i] / (outputs[i] + 1e-12f);
    }
  }
}
