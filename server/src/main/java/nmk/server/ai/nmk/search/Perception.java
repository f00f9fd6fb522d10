package nmk.server.ai.nmk.search;

import nmk.server.ai.nmk.eval.Weights;

/**
 * How well a search sees.
 *
 * @param runsOfFours without them it overlooks threats from afar, as people do
 * @param blur by how much at most it misjudges a position
 * @param luck decides which positions it misjudges which way
 */
public record Perception(
    Weights weights, Selectivity selectivity, boolean runsOfFours, int blur, long luck) {
  public static Perception clear(Weights weights) {
    return new Perception(weights, Selectivity.TUNED, true, 0, 0);
  }

  int error(long hash) {
    return (int) ((((hash * (luck | 1)) >> 48) * blur) >> 15);
  }
}
