package nmk.server.ai.nmk.search;

/**
 * The numbers of {@link Selectivity}, as {@code nmk tune} prints them. Depths are in plies, margins
 * in score, and gaps in logits.
 */
public enum Parameter {
  COST_OF_FOUR(0.41, 0.2),
  COST_OF_THREE(0.76, 0.2),
  COST_OF_DEFENCE(0.54, 0.2),
  CUT_FOR_UNKNOWN(0.81, 0.3),
  HOPELESS(72, 50),
  HOPELESS_A_PLY(145, 40),
  SAFE(22, 30),
  SAFE_A_PLY(42, 20),
  MARGIN_TO_PASS(52, 40),
  CUT_FOR_PASS(4.45, 0.8),
  DEPTH_TO_EXTEND(9.29, 1.5),
  ALONE(44, 20),
  MOVES(2.25, 0.9),
  MOVES_A_SQUARED_PLY(0.47, 0.2),
  GAP(1.48, 0.6),
  GAP_A_PLY(0.92, 0.25),
  GAP_BEHIND(0.27, 0.4),
  REDUCE_LATE(0.64, 0.15),
  REDUCE_UNLIKELY(0.31, 0.07),
  REDUCE_AT_CUT(0.09, 0.4),
  SPARE_PRINCIPAL(0.79, 0.4),
  REDUCE_DEFENCE(0.11, 0.25),
  REDUCE_BEHIND(-0.59, 0.25),
  FOR_MERIT(1.59, 0.5),
  FOR_REPLY(1.39, 0.4);

  public final double value;

  /** A change that is just large enough to show in games. */
  public final double step;

  Parameter(double value, double step) {
    this.value = value;
    this.step = step;
  }
}
