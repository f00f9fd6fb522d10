package nmk.server.ai.nmk.search;

/**
 * The numbers of {@link Selectivity}, as {@code nmk tune} prints them. Depths are in plies, margins
 * in score, and gaps in logits.
 */
public enum Parameter {
  COST_OF_FOUR(0.7, 0.2),
  COST_OF_THREE(1, 0.2),
  COST_OF_DEFENCE(0.6, 0.2),
  CUT_FOR_UNKNOWN(0.7, 0.3),
  HOPELESS(75, 50),
  HOPELESS_A_PLY(150, 40),
  SAFE(0, 30),
  SAFE_A_PLY(60, 20),
  MARGIN_TO_PASS(30, 40),
  CUT_FOR_PASS(3, 0.8),
  DEPTH_TO_EXTEND(8, 1.5),
  ALONE(50, 20),
  MOVES(3, 0.9),
  MOVES_A_SQUARED_PLY(0.6, 0.2),
  GAP(2.5, 0.6),
  GAP_A_PLY(0.8, 0.25),
  GAP_BEHIND(0.2, 0.4),
  REDUCE_LATE(0.4, 0.15),
  REDUCE_UNLIKELY(0.175, 0.07),
  REDUCE_AT_CUT(0.5, 0.4),
  SPARE_PRINCIPAL(0.7, 0.4),
  REDUCE_DEFENCE(0.5, 0.25),
  REDUCE_BEHIND(0, 0.25),
  FOR_MERIT(0.8, 0.5),
  FOR_REPLY(0.7, 0.4);

  public final double value;

  /** A change that is just large enough to show in games. */
  public final double step;

  Parameter(double value, double step) {
    this.value = value;
    this.step = step;
  }
}
