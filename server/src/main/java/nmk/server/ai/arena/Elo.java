package nmk.server.ai.arena;

import java.util.Locale;

/** The logistic curve between a difference in rating and a share of the points. */
final class Elo {
  private Elo() {}

  static double share(double elo) {
    return 1 / (1 + Math.pow(10, -elo / 400));
  }

  static String spell(double share) {
    if (share <= 0 || share >= 1) {
      return share <= 0 ? "-inf" : "+inf";
    }
    return String.format(Locale.ROOT, "%+d", Math.round(400 * Math.log10(share / (1 - share))));
  }
}
