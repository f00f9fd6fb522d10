package nmk.server.room.rules;

import static org.assertj.core.api.Assertions.assertThat;

import nmk.protocol.message.Request;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class NamesTest {
  private static String besideAnn(String wanted) {
    return Names.amend(wanted, "player 2", Names.key("Ann")::equals);
  }

  @ParameterizedTest
  @ValueSource(strings = {"\u200B", "\u3164", "\u2800\u00A0", "\uFE0F", "\u0301", "\u200D\u115F"})
  void anInvisibleNameGivesWayToTheUsualOne(String name) {
    assertThat(besideAnn(name)).isEqualTo("player 2");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "Ann",
        "ANN",
        "A\u200Bnn",
        "Ann\u3164",
        "A nn",
        "\uFF21nn",
        "computer",
        "Computer"
      })
  void aNameThatReadsAsAnotherGetsANumber(String name) {
    assertThat(besideAnn(name)).isEqualTo(name + " (2)");
  }

  @ParameterizedTest
  @ValueSource(strings = {"Anne", "\u00C4nn", "\uD83D\uDC68\u200D\uD83D\uDCBB", "?"})
  void anyOtherIsLeftAsItWasWritten(String name) {
    assertThat(besideAnn(name)).isEqualTo(name);
  }

  @Test
  void aNameOfFullLengthIsShortenedForItsNumber() {
    String full = "x".repeat(Request.MAX_NAME);
    assertThat(Names.amend(full, "", full::equals)).isEqualTo("x".repeat(28) + " (2)");
  }
}
