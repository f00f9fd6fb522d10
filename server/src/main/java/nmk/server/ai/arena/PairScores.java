package nmk.server.ai.arena;

/**
 * A's share of the points in so many pairs, and the sum of those shares' squares. The two games of
 * an opening are not independent, so it is pairs that are the samples.
 */
record PairScores(int count, double sum, double sumOfSquares) {
  static final PairScores NONE = new PairScores(0, 0, 0);

  private static final double Z_95 = 1.96;

  PairScores with(double share) {
    return new PairScores(count + 1, sum + share, sumOfSquares + share * share);
  }

  double mean() {
    return sum / count;
  }

  /** With one won and one lost pair's spread added, or a few equal results would seem certain. */
  double variance() {
    double mean = mean();
    return (sumOfSquares - sum * mean + mean * mean + (1 - mean) * (1 - mean)) / count;
  }

  /** Half the width of the mean's 95% interval. */
  double margin() {
    return Z_95 * Math.sqrt(variance() / count);
  }
}
