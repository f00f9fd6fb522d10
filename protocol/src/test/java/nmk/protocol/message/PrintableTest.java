package nmk.protocol.message;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PrintableTest {
  @ParameterizedTest
  @ValueSource(
      ints = {
        0, 7, '\t', '\n', '\r', 0x1B, 0x7F, 0x85, 0x9B, 0x2028, 0x2029, 0x202E, 0x2066, 0xD83D,
        0xDE00
      })
  void whatCouldSteerATerminalIsReplaced(int character) {
    assertThat(Printable.of("a" + (char) character + "b")).isEqualTo("a\uFFFDb");
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "Zoë $1 \\", "五子棋", "שלום", "👩\u200D🚀"})
  void otherTextStaysAsItIs(String text) {
    assertThat(Printable.of(text)).isEqualTo(text);
  }

  @Test
  void aQuotationIsCutBetweenCharacters() {
    assertThat(Printable.quote("😀".repeat(40))).isEqualTo('"' + "😀".repeat(40) + '"');
    assertThat(Printable.quote("😀".repeat(41))).isEqualTo('"' + "😀".repeat(40) + "...\"");
  }
}
