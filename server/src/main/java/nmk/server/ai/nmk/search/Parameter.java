package nmk.server.ai.nmk.search;

/**
 * The numbers of {@link Selectivity}, as {@code nmk tune} prints them. Depths are in plies, margins
 * in score, and gaps in logits. They suit some ten thousand nodes a move. Quicker games favour a
 * narrower search, which is weaker when it has time.
 */
public enum Parameter {
  COST_OF_FOUR(0.38, 0.2),
  COST_OF_THREE(0.76, 0.2),
  COST_OF_QUIET(1.35, 0.2),
  COST_OF_DEFENCE(0.65, 0.2),
  PAST_HORIZON(0.4, 0.35),
  CUT_FOR_UNKNOWN(0.6, 0.4),
  CUT_LOPSIDED(0.12, 0.15),
  SLACK(0.6, 0.4),
  FOR_DEFENDER(50, 35),
  DOUBT_OF_LEAD(0.52, 0.2),
  HOPELESS(20, 50),
  HOPELESS_A_PLY(160, 40),
  SAFE(30, 30),
  SAFE_A_PLY(36, 15),
  MOVES(3.2, 0.8),
  MOVES_A_SQUARED_PLY(0.38, 0.15),
  GAP(2.9, 0.6),
  GAP_A_PLY(1.12, 0.25),
  GAP_BEHIND(0.27, 0.4),
  CLOSE_LOOK(4.2, 0.8),
  CLOSE_LOOK_A_PLY(0.55, 0.2),
  REDUCE(0.1, 0.35),
  REDUCE_LATE(0.62, 0.2),
  REDUCE_UNLIKELY(0.17, 0.1),
  REDUCE_AT_CUT(0.09, 0.4),
  SPARE_PRINCIPAL(0.7, 0.4),
  REDUCE_DEFENCE(0.36, 0.2),
  REDUCE_BEHIND(-0.59, 0.25),
  FOR_MERIT(2.2, 0.7),
  FOR_THEIR_MERIT(0.7, 0.4),
  FOR_MERIT_OF_LINES(1.5, 0.7),
  FOR_REPLY(1.15, 0.4),
  MERIT(80, 35),
  MERIT_A_PLY(60, 30),
  DEMERIT(1.05, 0.3);

  public final double value;

  /** A change that is just large enough to show in games. */
  public final double step;

  Parameter(double value, double step) {
    this.value = value;
    this.step = step;
  }
}
