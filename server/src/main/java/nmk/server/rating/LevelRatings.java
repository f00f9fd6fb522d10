package nmk.server.rating;

import java.util.Comparator;
import java.util.stream.IntStream;
import nmk.protocol.message.Settings;

/** The fixed ratings of the computer's levels. */
public final class LevelRatings {
  /** Each half level's score against the one below it, from 1.5 on. The manual has the method. */
  private static final double[] SCORES = {0.72, 0.74, 0.77, 0.79, 0.78, 0.77, 0.77, 0.71};

  /** The usual level is as strong as a newcomer is taken to be. */
  private static final double USUAL_LEVEL = 3;

  private static final double DEVIATION = 50;

  private LevelRatings() {}

  public static Rating of(double level) {
    Rating usual = Rating.NEWCOMERS;
    return new Rating(
        usual.rating() + (aboveLevelOne(level) - aboveLevelOne(USUAL_LEVEL)),
        DEVIATION,
        usual.volatility());
  }

  /** The level, in tenths, whose rating is nearest. */
  public static double suiting(double rating) {
    return IntStream.rangeClosed(10, 10 * Settings.MAX_LEVEL)
        .mapToObj(tenths -> tenths / 10.0)
        .min(Comparator.comparingDouble(level -> Math.abs(of(level).rating() - rating)))
        .orElseThrow();
  }

  private static double aboveLevelOne(double level) {
    double points = 0;
    for (int step = 0; step < SCORES.length; step++) {
      double gap = 400 * Math.log10(SCORES[step] / (1 - SCORES[step]));
      points += gap * Math.clamp(2 * (level - 1) - step, 0, 1);
    }
    return points;
  }
}
