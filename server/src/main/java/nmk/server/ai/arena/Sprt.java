package nmk.server.ai.arena;

import java.util.Locale;

/**
 * Wald's sequential test of whether A leads by {@code elo1} (H1) or by {@code elo0} (H0).
 *
 * @param alpha the chance of accepting H1 when H0 is true
 * @param beta the chance of accepting H0 when H1 is true
 */
public record Sprt(int elo0, int elo1, double alpha, double beta) {
  public Sprt {
    if (elo0 >= elo1) {
      throw new IllegalArgumentException("sprt must give the lower Elo first, as in 0,20");
    }
    if (!(alpha > 0 && alpha < 0.5 && beta > 0 && beta < 0.5)) {
      throw new IllegalArgumentException("alpha and --beta must be above 0 and below 0.5");
    }
  }

  /** The log of the likelihood ratio, taking the mean score as normally distributed. */
  double llr(PairScores scores) {
    if (scores.count() == 0) {
      return 0;
    }
    double share0 = Elo.share(elo0);
    double share1 = Elo.share(elo1);
    double abovePar = scores.mean() - (share0 + share1) / 2;
    return scores.count() * (share1 - share0) * abovePar / scores.variance();
  }

  boolean decides(PairScores scores) {
    return llr(scores) <= lowerBound() || llr(scores) >= upperBound();
  }

  String verdict(PairScores scores) {
    double llr = llr(scores);
    return String.format(
        Locale.ROOT,
        "%s (H0 %+d, H1 %+d Elo; LLR %.2f, bounds %.2f and %.2f)",
        !decides(scores) ? "undecided" : llr > 0 ? "H1 accepted" : "H0 accepted",
        elo0,
        elo1,
        llr,
        lowerBound(),
        upperBound());
  }

  private double lowerBound() {
    return Math.log(beta / (1 - alpha));
  }

  private double upperBound() {
    return Math.log((1 - beta) / alpha);
  }
}
