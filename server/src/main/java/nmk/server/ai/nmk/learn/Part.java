package nmk.server.ai.nmk.learn;

import java.util.List;
import nmk.server.ai.nmk.board.Crossing;
import nmk.server.ai.nmk.board.Line;
import nmk.server.ai.nmk.board.Shape;
import nmk.server.ai.nmk.eval.MoveFeatures;
import nmk.server.ai.nmk.eval.ValueHead;

/**
 * Something that rows of a {@link WeightTable} have in common. Through it, a rare row learns from
 * the common ones that are like it.
 *
 * @param share how much of it each of those rows has
 */
record Part(String kind, int number, float share) {
  static List<Part> ofCrossing(int row) {
    int crossing = row % Crossing.COUNT;
    int role = row / Crossing.COUNT;
    int line = role * Line.COUNT + Crossing.line(crossing);
    return List.of(
        new Part("in any direction", role * Crossing.COUNT + row % Crossing.STRAIGHT, 0.6f),
        new Part("two lines", line * Line.COUNT + Crossing.across(crossing), 0.6f),
        new Part("line", 2 * line + crossing / Crossing.STRAIGHT, 0.3f));
  }

  static List<Part> ofMoveFeature(int row) {
    int feature = row % MoveFeatures.SET;
    Part inAnySet = new Part("in any set", feature, 0.6f);
    boolean rough = feature >= MoveFeatures.ROUGH;
    if (feature >= 2 * Shape.COUNT && !rough) {
      return List.of(inAnySet);
    }
    // Rough weights are numbered after the others, so that the two kinds share no part.
    int place = rough ? feature - MoveFeatures.ROUGH + 2 * Shape.COUNT : feature;
    int shape = place % Shape.COUNT;
    int best = place / Shape.COUNT * Line.COUNT + Shape.line(shape, 0);
    int two = best * Line.COUNT + Shape.line(shape, 1);
    return List.of(
        inAnySet,
        new Part("best line", best, 0.5f),
        new Part("two lines", two, 0.6f),
        new Part("three lines", two * Line.COUNT + Shape.line(shape, 2), 0.5f));
  }

  static List<Part> ofHeadNeuron(int row) {
    return List.of(new Part("for any K", row % ValueHead.NEURONS, 1));
  }
}
