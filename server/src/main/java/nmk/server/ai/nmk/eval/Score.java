package nmk.server.ai.nmk.eval;

/**
 * Scores, for the side to move. An end is dated by the number of stones on the board then, so a
 * nearer win scores higher, a farther loss too, and a score holds wherever its position comes up.
 */
public final class Score {
  public static final int DRAW = 0;
  public static final int INFINITE = 32_000;

  /** A guess of this much stands for odds of e to 1. */
  public static final int PER_LOGIT = 200;

  /** No line of play is followed further from the root. */
  public static final int MAX_PLY = 128;

  /** For games without slips. The manual says how well it matches their results. */
  private static final double PER_LOGIT_IN_GAMES = 270;

  private static final int WIN = 30_000;
  private static final int MAX_GUESS = 10_000;

  private Score() {}

  public static int winAt(int stones) {
    return WIN - stones;
  }

  public static int lossAt(int stones) {
    return -winAt(stones);
  }

  public static boolean isWin(int score) {
    return score > MAX_GUESS;
  }

  public static boolean isLoss(int score) {
    return score < -MAX_GUESS;
  }

  public static boolean isEnd(int score) {
    return Math.abs(score) > MAX_GUESS;
  }

  /** The number of stones on the board at the end of a won or lost game. */
  public static int stonesAtEnd(int score) {
    return WIN - Math.abs(score);
  }

  /** The share of the point that a search's score stands for. Only a certain end is 0 or 1. */
  public static double chance(int score) {
    if (isEnd(score)) {
      return isWin(score) ? 1 : 0;
    }
    return Math.clamp(1 / (1 + Math.exp(-score / PER_LOGIT_IN_GAMES)), 0.01, 0.99);
  }

  /** An evaluation, kept apart from wins and losses. */
  public static int guess(int evaluation) {
    return Math.clamp(evaluation, -MAX_GUESS, MAX_GUESS);
  }
}
