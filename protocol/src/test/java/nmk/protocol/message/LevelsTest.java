package nmk.protocol.message;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import nmk.protocol.json.Codec;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class LevelsTest {
  @Test
  void everyTenthIsReadAndWrittenAsItIsTyped() {
    for (int tenths = 10; tenths <= 50; tenths++) {
      String typed = tenths / 10 + (tenths % 10 == 0 ? "" : "." + tenths % 10);
      double level = Levels.parse(typed);
      assertThat(Levels.spell(level)).isEqualTo(typed);
      assertThat(Codec.write(Settings.DEFAULT.against(Settings.Against.COMPUTER, level)))
          .contains("\"level\":" + typed + ",");
    }
    assertThat(Levels.parse("2,50")).isEqualTo(2.5);
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "0.9", "5.1", "6", "2.55", "-3", "NaN", "3d", "0x3", "1e0", "easy"})
  void whatIsNoLevelIsRefused(String typed) {
    assertThatThrownBy(() -> Levels.parse(typed)).hasMessageStartingWith("level ");
  }
}
