package nmk.server.rating;

import java.util.List;
import java.util.function.DoubleUnaryOperator;

/** A rating by Glickman's "Example of the Glicko-2 system", whose steps the comments number. */
public record Rating(double rating, double deviation, double volatility) {
  public static final Rating NEWCOMERS = new Rating(1500, 350, 0.06);

  private static final double SCALE = 173.7178;
  private static final double TAU = 0.5;
  private static final double TOLERANCE = 1e-6;

  /** {@code points} are 1 for a win, 0.5 for a draw and 0 for a loss. */
  public record Outcome(Rating opponent, double points) {}

  /** After a rating period with these games, of which there is at least one. */
  public Rating after(List<Outcome> games) {
    // Steps 2 to 4: what the games tell, and by how much they beat the expectation.
    double phi = deviation / SCALE;
    double information = 0;
    double surprise = 0;
    for (Outcome game : games) {
      double theirPhi = game.opponent.deviation / SCALE;
      double weight = 1 / Math.sqrt(1 + 3 * theirPhi * theirPhi / (Math.PI * Math.PI));
      double expected = 1 / (1 + Math.exp(-weight * (rating - game.opponent.rating) / SCALE));
      information += weight * weight * expected * (1 - expected);
      surprise += weight * (game.points - expected);
    }
    double sigma = nextVolatility(phi, 1 / information, surprise / information);

    // Steps 6 to 8.
    double nextPhi = 1 / Math.sqrt(1 / (phi * phi + sigma * sigma) + information);
    return new Rating(
        rating + SCALE * nextPhi * nextPhi * surprise,
        Math.min(SCALE * nextPhi, NEWCOMERS.deviation),
        sigma);
  }

  /** Step 5, by the Illinois method. */
  private double nextVolatility(double phi, double variance, double delta) {
    double start = Math.log(volatility * volatility);
    double spread = phi * phi + variance;
    DoubleUnaryOperator f =
        x -> {
          double all = spread + Math.exp(x);
          return Math.exp(x) * (delta * delta - all) / (2 * all * all) - (x - start) / (TAU * TAU);
        };
    double a = start;
    double b = delta * delta > spread ? Math.log(delta * delta - spread) : start - TAU;
    while (delta * delta <= spread && f.applyAsDouble(b) < 0) {
      b -= TAU;
    }
    double atA = f.applyAsDouble(a);
    double atB = f.applyAsDouble(b);
    while (Math.abs(b - a) > TOLERANCE) {
      double c = a + (a - b) * atA / (atB - atA);
      double atC = f.applyAsDouble(c);
      if (atC * atB <= 0) {
        a = b;
        atA = atB;
      } else {
        atA /= 2;
      }
      b = c;
      atB = atC;
    }
    return Math.exp(a / 2);
  }
}
