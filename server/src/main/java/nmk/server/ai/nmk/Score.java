package nmk.server.ai.nmk;

/** Scores, for the side to move. A nearer win scores higher, and so does a farther loss. */
final class Score {
  static final int DRAW = 0;
  static final int INFINITE = 32_000;

  /** No line of play is followed further from the root. */
  static final int MAX_PLY = 128;

  private static final int WIN = 30_000;
  private static final int MAX_GUESS = 20_000;

  private Score() {}

  /** A win whose last stone is this many moves from the root. */
  static int winAt(int ply) {
    return WIN - ply;
  }

  static int lossAt(int ply) {
    return -winAt(ply);
  }

  static boolean isWin(int score) {
    return score > MAX_GUESS;
  }

  static boolean isLoss(int score) {
    return score < -MAX_GUESS;
  }

  /** The number of moves to the end of a won or lost game. */
  static int distance(int score) {
    return WIN - Math.abs(score);
  }

  /** An evaluation, kept apart from wins and losses. */
  static int guess(int evaluation) {
    return Math.max(-MAX_GUESS, Math.min(MAX_GUESS, evaluation));
  }
}
