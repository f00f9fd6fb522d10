package nmk.server.ai.nmk.search;

/** How the search spends its depth. Depths are in plies, margins in score, and gaps in logits. */
final class Selectivity {
  /** Forcing moves leave few choices, so they cost less than a ply. The reply to a four is free. */
  static final float COST_OF_FOUR = 0.7f;

  static final float COST_OF_DEFENCE = 0.6f;

  /** A position that the table has no move for has not mattered before. */
  static final float CUT_FOR_UNKNOWN = 0.7f;

  static final float LEAST_DEPTH_TO_PASS = 3;
  static final int MARGIN_TO_PASS = 30;
  static final float LEAST_DEPTH_TO_EXTEND = 8;

  private static final float[] LOGS = new float[256];

  static {
    for (int i = 1; i < LOGS.length; i++) {
      LOGS[i] = (float) StrictMath.log(i);
    }
  }

  private Selectivity() {}

  /** What a search of this depth is not expected to gain. */
  static float hopeless(float depth) {
    return 150 * (depth + 0.5f);
  }

  /** What a search of this depth is not expected to lose. */
  static float safe(float depth) {
    return 60 * depth;
  }

  static float depthAfterPass(float depth) {
    return 0.75f * depth - 3;
  }

  /** By how much a move must beat all others to stand alone. */
  static int alone(float depth) {
    return (int) (20 + 4 * depth);
  }

  /** Whether a move is left out, after so many others, with this gap to the likeliest. */
  static boolean isTooLate(float depth, int tried, float gap) {
    return tried >= 3 + 0.6f * depth * depth || gap > 2.5f + 0.8f * depth;
  }

  /** By how much less deeply a later move is first searched. */
  static float reduction(float depth, int tried, float gap, boolean principal, boolean cut) {
    float plies = LOGS[(int) (depth + 1.5f)] * (0.4f * LOGS[tried + 1] + 0.175f * gap);
    return plies + (cut ? 0.5f : 0) - (principal ? 0.7f : 0);
  }
}
