package nmk.server.ai.nmk.learn;

import static nmk.server.ai.nmk.eval.Policy.NEURONS;

import nmk.server.ai.nmk.board.Crossing;
import nmk.server.ai.nmk.eval.MoveFeatures;
import nmk.server.ai.nmk.eval.Policy;
import nmk.server.ai.nmk.eval.Weights;

/** The {@link Policy}, forwards and backwards. */
final class PolicyLayer {
  final WeightTable ofFeatures =
      new WeightTable(MoveFeatures.WEIGHTS, 1, Part::ofMoveFeature, 3, Policy.ONE);
  final WeightTable ofNeurons =
      new WeightTable(Weights.ROWS, NEURONS, Part::ofCrossing, 1, Policy.NEURON_ONE);

  /** By move: first its logit, then its likelihood, and last its error. */
  private final float[] moves = new float[Example.NOT_A_MOVE + 1];

  /** The likelihood that it gives to the best move. */
  float forward(Example example, TrackLayer tracks) {
    int count = example.moves().length;
    for (int move = 0; move < count; move++) {
      moves[move] = 0;
      for (int n = 0; n < MoveFeatures.COUNT; n++) {
        moves[move] += ofFeatures.row(feature(example, move, n))[0];
      }
    }
    for (int crossing : example.crossings()) {
      if (Example.move(crossing) != Example.NOT_A_MOVE) {
        float[] weights = ofNeurons.row(Example.row(crossing));
        float[] outputs = tracks.outputs[Example.track(crossing)];
        int last = lastNeuron(crossing);
        float sum = 0;
        for (int i = 0; i < NEURONS; i++) {
          sum += weights[i] * outputs[last - i];
        }
        moves[Example.move(crossing)] += sum;
      }
    }
    softmax(count);
    return moves[0];
  }

  /** The rough weights are a policy of their own, which shares nothing with the rest. */
  void learnRough(Example example) {
    int count = example.moves().length;
    for (int move = 0; move < count; move++) {
      moves[move] =
          ofFeatures.row(rough(example, move, 0))[0] + ofFeatures.row(rough(example, move, 1))[0];
    }
    softmax(count);
    moves[0] -= 1;
    for (int move = 0; move < count; move++) {
      ofFeatures.gradient(rough(example, move, 0))[0] += moves[move];
      ofFeatures.gradient(rough(example, move, 1))[0] += moves[move];
    }
  }

  private static int rough(Example example, int move, int role) {
    return example.set() + MoveFeatures.rough(example.moves()[move], role);
  }

  private void softmax(int count) {
    float top = moves[0];
    for (int move = 1; move < count; move++) {
      top = Math.max(top, moves[move]);
    }
    float total = 0;
    for (int move = 0; move < count; move++) {
      moves[move] = (float) Math.exp(Math.max(-30, moves[move] - top));
      total += moves[move];
    }
    for (int move = 0; move < count; move++) {
      moves[move] /= total;
    }
  }

  void backward(Example example, TrackLayer tracks, float importance) {
    moves[0] -= 1;
    for (int move = 0; move < example.moves().length; move++) {
      moves[move] *= importance;
      for (int n = 0; n < MoveFeatures.COUNT; n++) {
        ofFeatures.gradient(feature(example, move, n))[0] += moves[move];
      }
    }
    for (int crossing : example.crossings()) {
      if (Example.move(crossing) != Example.NOT_A_MOVE) {
        float error = moves[Example.move(crossing)];
        float[] weights = ofNeurons.row(Example.row(crossing));
        float[] gradient = ofNeurons.gradient(Example.row(crossing));
        float[] outputs = tracks.outputs[Example.track(crossing)];
        float[] errors = tracks.errors[Example.track(crossing)];
        int last = lastNeuron(crossing);
        for (int i = 0; i < NEURONS; i++) {
          gradient[i] += error * outputs[last - i];
          errors[last - i] += error * weights[i];
        }
      }
    }
  }

  private static int feature(Example example, int move, int n) {
    return example.set() + MoveFeatures.nth(example.moves()[move], n);
  }

  /** A crossing reads the view of its own side. */
  private static int lastNeuron(int crossing) {
    return (Example.row(crossing) < Crossing.COUNT ? 0 : Weights.VIEW) + NEURONS - 1;
  }
}
