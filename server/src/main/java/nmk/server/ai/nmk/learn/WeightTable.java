package nmk.server.ai.nmk.learn;

import java.nio.ShortBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.function.IntFunction;

/**
 * Rows of weights while they are fitted. A row is a term of its own plus a term for each of its
 * {@link Part}s. A step costs only as much as the rows that the examples have used.
 */
final class WeightTable {
  private static final float OWN_SHARE = 0.3f;

  /** Numbers that are fitted by Adam (Kingma and Ba, 2015), with weight decay. */
  private static final class Term {
    final float share;
    final float[] values;
    final float[] gradient;
    final float[] mean;
    final float[] variance;
    boolean used;

    Term(int width, float share) {
      this.share = share;
      values = new float[width];
      gradient = new float[width];
      mean = new float[width];
      variance = new float[width];
    }

    void step(float rate, float kept) {
      for (int i = 0; i < values.length; i++) {
        // The tiny terms keep idle entries from sinking into the slow denormal range.
        mean[i] = 0.9f * mean[i] + 0.1f * gradient[i] + 1e-20f;
        variance[i] = 0.999f * variance[i] + 0.001f * gradient[i] * gradient[i] + 1e-20f;
      }
      for (int i = 0; i < values.length; i++) {
        values[i] = kept * values[i] - rate * mean[i] / ((float) Math.sqrt(variance[i]) + 0.002f);
      }
      Arrays.fill(gradient, 0);
      used = false;
    }
  }

  private final Term[][] terms;
  private final float[][] rows;
  private final float[][] gradients;
  private final boolean[] used;

  /** The step after which each row was last summed. */
  private final int[] summedAt;

  private final float pace;
  private final int one;
  private int steps = 1;

  /**
   * @param pace how fast this table learns, beside the others
   * @param one the stored number that stands for 1
   */
  WeightTable(int count, int width, IntFunction<List<Part>> partsOf, float pace, int one) {
    this.pace = pace;
    this.one = one;
    rows = new float[count][width];
    gradients = new float[count][width];
    used = new boolean[count];
    summedAt = new int[count];
    terms = new Term[count][];
    Map<Part, Term> shared = new HashMap<>();
    for (int row = 0; row < count; row++) {
      List<Term> all = new ArrayList<>(List.of(new Term(width, OWN_SHARE)));
      for (Part part : partsOf.apply(row)) {
        all.add(shared.computeIfAbsent(part, _ -> new Term(width, part.share())));
      }
      terms[row] = all.toArray(Term[]::new);
    }
  }

  /** Starts the shared terms at random, so that no two neurons are alike. */
  void scatter(double spread, SplittableRandom random) {
    for (Term[] ofRow : terms) {
      for (Term term : Arrays.asList(ofRow).subList(1, ofRow.length)) {
        for (int i = 0; i < term.values.length; i++) {
          term.values[i] = (float) (spread * random.nextGaussian());
        }
      }
    }
  }

  float[] row(int row) {
    if (summedAt[row] != steps) {
      sum(row);
    }
    return rows[row];
  }

  private void sum(int row) {
    summedAt[row] = steps;
    Arrays.fill(rows[row], 0);
    for (Term term : terms[row]) {
      Floats.addScaled(rows[row], term.values, term.share);
    }
  }

  float[] gradient(int row) {
    used[row] = true;
    return gradients[row];
  }

  /** Moves against the gradient, and clears it. */
  void step(float rate, float decay) {
    List<Term> due = new ArrayList<>();
    for (int row = 0; row < rows.length; row++) {
      if (used[row]) {
        for (Term term : terms[row]) {
          Floats.addScaled(term.gradient, gradients[row], term.share);
          if (!term.used) {
            term.used = true;
            due.add(term);
          }
        }
        Arrays.fill(gradients[row], 0);
        used[row] = false;
      }
    }
    double unbiased = Math.sqrt(1 - Math.pow(0.999, steps)) / (1 - Math.pow(0.9, steps));
    steps++;
    due.forEach(term -> term.step((float) (pace * rate * unbiased), 1 - pace * rate * decay));
  }

  /** For a table whose rows have no parts. */
  void keepAtMostZero() {
    for (Term[] ofRow : terms) {
      float[] values = ofRow[0].values;
      for (int i = 0; i < values.length; i++) {
        values[i] = Math.min(0, values[i]);
      }
    }
  }

  void write(ShortBuffer numbers) {
    for (int row = 0; row < rows.length; row++) {
      for (float value : row(row)) {
        numbers.put((short) Math.clamp(Math.round(value * one), Short.MIN_VALUE, Short.MAX_VALUE));
      }
    }
  }

  /** For a table that is still as it was made. */
  void read(ShortBuffer numbers) {
    for (Term[] ofRow : terms) {
      float[] own = ofRow[0].values;
      for (int i = 0; i < own.length; i++) {
        own[i] = numbers.get() / (one * OWN_SHARE);
      }
    }
  }
}
