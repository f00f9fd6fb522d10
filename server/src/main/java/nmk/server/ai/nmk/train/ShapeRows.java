package nmk.server.ai.nmk.train;

import java.util.Arrays;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import nmk.server.ai.nmk.board.Line;
import nmk.server.ai.nmk.board.Shape;
import nmk.server.ai.nmk.board.Threat;
import nmk.server.ai.nmk.eval.Weights;

/**
 * Rows of weights for each {@link Shape} of the mover and of the waiter, while they are fitted. A
 * row is its own part plus parts for its lines, its two best lines and its threat, so that a rare
 * shape learns from common ones like it.
 */
final class ShapeRows {
  private static final int LINES = Shape.COUNT;
  private static final int THREATS = LINES + Line.COUNT;
  private static final int PAIRS = THREATS + Threat.SLOTS;
  private static final int PARTS = PAIRS + Line.COUNT * Line.COUNT;

  /** A part that many cells share must move in smaller steps. */
  private static final float[] SHARES = {1, 0.03f, 0.03f, 0.03f, 0.03f, 0.1f, 0.3f};

  private static final int[][] PARTS_OF =
      IntStream.range(0, Shape.COUNT).mapToObj(ShapeRows::partsOf).toArray(int[][]::new);

  final float[][] rows;
  final float[][] gradient;
  private final int width;
  private final AdamParameters parts;

  ShapeRows(int width, double spread, SplittableRandom random) {
    this.width = width;
    rows = new float[Weights.ROWS][width];
    gradient = new float[Weights.ROWS][width];
    parts = new AdamParameters(2 * PARTS * width);
    for (int i = 0; i < parts.values.length; i++) {
      parts.values[i] = i / width % PARTS < LINES ? 0 : (float) (spread * random.nextGaussian());
    }
    sumParts();
  }

  private static int[] partsOf(int number) {
    int best = Shape.line(number, 0);
    int second = Shape.line(number, 1);
    return new int[] {
      number,
      LINES + best,
      LINES + second,
      LINES + Shape.line(number, 2),
      LINES + Shape.line(number, 3),
      THREATS + Threat.of(best, second),
      PAIRS + best * Line.COUNT + second
    };
  }

  void step(float rate, float decay) {
    for (int row = 0; row < rows.length; row++) {
      for (int n = 0; n < SHARES.length; n++) {
        int at = place(row, n);
        for (int i = 0; i < width; i++) {
          parts.gradient[at + i] += SHARES[n] * gradient[row][i];
        }
      }
      Arrays.fill(gradient[row], 0);
    }
    parts.step(rate, decay);
    sumParts();
  }

  private void sumParts() {
    for (int row = 0; row < rows.length; row++) {
      Arrays.fill(rows[row], 0);
      for (int n = 0; n < SHARES.length; n++) {
        int at = place(row, n);
        for (int i = 0; i < width; i++) {
          rows[row][i] += SHARES[n] * parts.values[at + i];
        }
      }
    }
  }

  private int place(int row, int n) {
    return (row / Shape.COUNT * PARTS + PARTS_OF[row % Shape.COUNT][n]) * width;
  }
}
