package nmk.server.store.archive;

import static java.time.Duration.ofDays;
import static java.time.Duration.ofHours;
import static org.assertj.core.api.Assertions.assertThat;

import java.time.Instant;
import nmk.server.store.Samples;
import org.junit.jupiter.api.Test;

class TrustedDateTest {
  private static final Instant START = Instant.ofEpochSecond(Samples.ENDED);

  private final TrustedDate date = new TrustedDate(START);

  @Test
  void aSmallStepEitherWayIsBelieved() {
    assertThat(date.advance(START.plus(ofHours(20)), ofHours(1)))
        .isEqualTo(START.plus(ofHours(20)));
    assertThat(date.advance(START, ofHours(1))).isEqualTo(START);
  }

  @Test
  void aJumpOfAYearWhileRunningAgesGamesOnlyTwiceAsFastUntilItIsPutRight() {
    assertThat(date.advance(START.plus(ofDays(365)), ofHours(1))).isEqualTo(START.plus(ofHours(2)));
    assertThat(date.advance(START.plus(ofHours(2)), ofHours(1))).isEqualTo(START.plus(ofHours(2)));
  }

  @Test
  void aServerThatWasOffForAWeekCatchesUpWithinAWeek() {
    for (int day = 1; day < 7; day++) {
      assertThat(date.advance(START.plus(ofDays(7 + day)), ofDays(1)))
          .isBefore(START.plus(ofDays(7 + day)));
    }
    assertThat(date.advance(START.plus(ofDays(14)), ofDays(1))).isEqualTo(START.plus(ofDays(14)));
  }

  @Test
  void aJumpBackIsNotFollowed() {
    assertThat(date.advance(Instant.EPOCH, ofHours(1))).isEqualTo(START.plus(ofHours(1)));
  }
}
