package nmk.server.ai.nmk;

import nmk.server.ai.nmk.search.Perception;
import nmk.server.ai.nmk.search.WindowHeuristic;

/** What sets the levels apart. */
public enum Level {
  BEGINNER(0.25, 1.5, 0, 0, 0),
  CASUAL(0.8, 0.4, 0, 0, 0),
  CLUB(1, 0.05, 2, 3_000, 720),
  EXPERT(1, 0.05, 5, 10_000, 460),
  MASTER(1, 0.05, 100, Long.MAX_VALUE, 0);

  /**
   * The chance, at each move, of noticing the other side's lines. Only a beginner can miss a four.
   */
  final double attention;

  /** See {@link WindowHeuristic}. */
  final double whim;

  /** 0 for a level that plays by the window heuristic alone. */
  public final int maxDepth;

  final long maxNodes;

  /** See {@link Perception}. */
  final int blur;

  Level(double attention, double whim, int maxDepth, long maxNodes, int blur) {
    this.attention = attention;
    this.whim = whim;
    this.maxDepth = maxDepth;
    this.maxNodes = maxNodes;
    this.blur = blur;
  }

  static Level of(int number) {
    return values()[number - 1];
  }
}
