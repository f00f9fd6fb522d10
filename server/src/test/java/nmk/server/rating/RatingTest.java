package nmk.server.rating;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import org.junit.jupiter.api.Test;

class RatingTest {
  private static Rating.Outcome against(double rating, double deviation, double points) {
    return new Rating.Outcome(new Rating(rating, deviation, 0.06), points);
  }

  /** The paper rounds at each step, and so ends at 1464.06. */
  @Test
  void glickmansWorkedExampleComesOut() {
    Rating after =
        new Rating(1500, 200, 0.06)
            .after(List.of(against(1400, 30, 1), against(1550, 100, 0), against(1700, 300, 0)));
    assertThat(after.rating()).isCloseTo(1464.06, within(0.01));
    assertThat(after.deviation()).isCloseTo(151.52, within(0.005));
    assertThat(after.volatility()).isCloseTo(0.05999, within(0.00001));
  }

  @Test
  void aHugeUpsetRaisesTheVolatility() {
    Rating after = new Rating(700, 50, 0.06).after(List.of(against(2300, 50, 1)));
    assertThat(after.rating()).isBetween(710.0, 730.0);
    assertThat(after.volatility()).isGreaterThan(0.06);
  }

  @Test
  void eachLevelSuitsItsOwnRatingAndTheUsualOneANewcomers() {
    for (int tenths = 10; tenths <= 50; tenths++) {
      assertThat(LevelRatings.suiting(LevelRatings.of(tenths / 10.0).rating()))
          .isEqualTo(tenths / 10.0);
    }
    assertThat(LevelRatings.of(3).rating()).isEqualTo(1500);
  }
}
