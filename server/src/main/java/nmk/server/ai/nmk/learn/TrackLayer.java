package nmk.server.ai.nmk.learn;

import static nmk.server.ai.nmk.eval.Weights.LANES;
import static nmk.server.ai.nmk.eval.Weights.VIEW;

import java.util.Arrays;
import java.util.List;
import nmk.server.ai.nmk.board.Crossing;
import nmk.server.ai.nmk.eval.Weights;

/** The network's first layer, forwards and backwards, for one example at a time. */
final class TrackLayer {
  final WeightTable rows =
      new WeightTable(Crossing.COUNT, LANES, Part::ofCrossing, 0.7f, Weights.ONE);
  final WeightTable biases = new WeightTable(1, VIEW, _ -> List.of(), 2, Weights.ONE);

  /** By track. */
  final float[][] outputs = new float[Example.MOST_TRACKS][LANES];

  final float[][] errors = new float[Example.MOST_TRACKS][LANES];
  final float[] total = new float[LANES];

  /** The rows of both sides: the waiter's are the mover's with the two views exchanged. */
  private final float[][] bothRows = new float[Weights.ROWS][LANES];

  private final float[][] bothGradients = new float[Weights.ROWS][LANES];
  private final boolean[] fetched = new boolean[Weights.ROWS];
  private final float[] start = new float[LANES];
  private final float[] startGradient = new float[LANES];
  private final boolean[] live = new boolean[Example.MOST_TRACKS];
  private final int[] tracks = new int[Example.MOST_TRACKS];
  private int trackCount;

  void forward(Example example) {
    System.arraycopy(biases.row(0), 0, start, 0, VIEW);
    System.arraycopy(biases.row(0), 0, start, VIEW, VIEW);
    Arrays.fill(live, false);
    trackCount = 0;
    for (int crossing : example.crossings()) {
      int track = Example.track(crossing);
      if (!live[track]) {
        live[track] = true;
        tracks[trackCount++] = track;
        System.arraycopy(start, 0, outputs[track], 0, LANES);
      }
      Floats.add(outputs[track], row(Example.row(crossing)));
    }
    Arrays.fill(total, 0);
    for (int i = 0; i < trackCount; i++) {
      Floats.rectify(outputs[tracks[i]], total);
    }
  }

  private float[] row(int row) {
    if (!fetched[row]) {
      fetched[row] = true;
      float[] shared = rows.row(row % Crossing.COUNT);
      int ownView = row / Crossing.COUNT * VIEW;
      System.arraycopy(shared, 0, bothRows[row], ownView, VIEW);
      System.arraycopy(shared, VIEW, bothRows[row], VIEW - ownView, VIEW);
    }
    return bothRows[row];
  }

  /** Gives each track the error of the total. The policy may then add to {@link #errors}. */
  void blame(float[] ofTotal) {
    for (int i = 0; i < trackCount; i++) {
      System.arraycopy(ofTotal, 0, errors[tracks[i]], 0, LANES);
    }
  }

  void backward(Example example) {
    for (int i = 0; i < trackCount; i++) {
      Floats.keepActive(errors[tracks[i]], outputs[tracks[i]]);
      Floats.add(startGradient, errors[tracks[i]]);
    }
    for (int crossing : example.crossings()) {
      Floats.add(bothGradients[Example.row(crossing)], errors[Example.track(crossing)]);
    }
  }

  void step(float rate, float decay) {
    for (int row = 0; row < Weights.ROWS; row++) {
      if (fetched[row]) {
        fetched[row] = false;
        fold(bothGradients[row], row / Crossing.COUNT * VIEW, rows.gradient(row % Crossing.COUNT));
      }
    }
    fold(startGradient, 0, biases.gradient(0));
    rows.step(rate, decay);
    biases.step(rate, 0);
    biases.keepAtMostZero();
  }

  /** Moves a gradient to the weights that it comes from, which begin at this lane. */
  private static void fold(float[] gradient, int first, float[] to) {
    for (int lane = 0; lane < LANES; lane++) {
      to[(lane + first) % to.length] += gradient[lane];
    }
    Arrays.fill(gradient, 0);
  }
}
