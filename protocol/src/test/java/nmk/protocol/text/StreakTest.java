package nmk.protocol.text;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;

class StreakTest {
  private final Streak streak = new Streak();

  /** The page's tests read the same table. */
  @ParameterizedTest
  @CsvFileSource(resources = "streaks.csv", delimiter = ';', nullValues = "none")
  void theThirdWinOrLossInARowBringsAdviceOnce(double level, String winners, String advice) {
    int[] each = Stream.of(winners.split(" ", -1)).mapToInt(Integer::parseInt).toArray();
    assertThat(String.join(" ", adviceAfter(level, each)).replace("You have ", ""))
        .isEqualTo(advice == null ? "" : advice);
  }

  @Test
  void aGameThatEndsAgainAfterAnUndoCountsOnce() {
    assertThat(adviceAfter(3, 2, 2, 2)).hasSize(1);
    assertThat(streak.note(3, 2, 3)).isEmpty();
  }

  private List<String> adviceAfter(double level, int... winners) {
    streak.clear();
    List<String> advice = new ArrayList<>();
    for (int i = 0; i < winners.length; i++) {
      streak.note(i + 1, winners[i], level).ifPresent(advice::add);
    }
    return advice;
  }
}
