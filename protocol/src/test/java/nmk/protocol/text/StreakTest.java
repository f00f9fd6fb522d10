package nmk.protocol.text;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class StreakTest {
  private final Streak streak = new Streak();

  @Test
  void theThirdWinOrLossInARowBringsAdviceOnce() {
    assertThat(adviceAfter(2.3, 1, 1, 1, 1, 1, 2, 2, 2))
        .containsExactly(
            "You have won 3 games in a row. For a harder one, leave and choose level 2.8.",
            "You have lost 3 games in a row. For an easier one, leave and choose level 1.8.");
  }

  @Test
  void aDrawEndsARunAndMakesNone() {
    assertThat(adviceAfter(3, 1, 1, 0, 1, 0, 0, 0)).isEmpty();
  }

  @Test
  void thereIsNothingBeyondTheEnds() {
    assertThat(adviceAfter(1, 2, 2, 2)).isEmpty();
    assertThat(adviceAfter(5, 1, 1, 1)).isEmpty();
    assertThat(adviceAfter(4.8, 1, 1, 1)).singleElement().asString().endsWith("level 5.");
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
