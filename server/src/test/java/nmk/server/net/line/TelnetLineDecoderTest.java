package nmk.server.net.line;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.HexFormat;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class TelnetLineDecoderTest {
  private static Reception receive(String hex) {
    return Reception.of(HexFormat.of().parseHex(hex.replace(" ", "")), () -> 1);
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 2, Reception.MAX_LINE + 1, Reception.MAX_LINE + 2, 1000})
  void theLimitOfALineDoesNotDependOnWhereAPacketEnds(int packet) {
    String longest = "x".repeat(Reception.MAX_LINE);
    for (String end : new String[] {"\n", "\r\n", "\r\0"}) {
      byte[] bytes = String.join(end, longest, longest + "x", longest + "xx", "a1").getBytes(UTF_8);
      assertThat(Reception.of(bytes, () -> packet).lines())
          .containsExactly(longest, Reception.TOO_LONG, Reception.TOO_LONG, "a1");
    }
  }

  @Test
  void doAndWillAreRefusedAndTheirOppositesAreNotAnswered() {
    assertThat(receive("fffd01 fffb1f fffe01 fffc1f fffdff fffd01").replies())
        .containsExactly("fffc01", "fffe1f", "fffcff", "fffc01");
  }

  @Test
  void aPeerThatAsksWithoutEndIsLeftUnansweredButForControlC() {
    assertThat(receive("fffb01".repeat(5000) + "fffd06").replies())
        .hasSize(TelnetLineDecoder.MOST_REFUSALS + 1)
        .endsWith("fffc06");
  }

  @ParameterizedTest
  @CsvSource({
    "61 32 fff7 31,                a1",
    "61 c3a9 fff7 31,              a1",
    "61 e282ac f09f8eae fff7 fff7, a",
    "fff7 fff7 61,                 a",
    "78 f09f8eae fff8 61 31,       a1",
    "78 fff8 79 fff8 fff7 61,      a",
    "78 15 61,                     a",
    "61 fffa 18 f7 f8 fff0 31,     a1",
  })
  void aCharacterOrALineIsErased(String hex, String line) {
    assertThat(receive(hex).lines()).containsExactly(line);
  }

  @Test
  void erasingStopsAtTheLineBefore() {
    assertThat(receive("61 0d0a fff7 62 0d00 fff8 63").lines()).containsExactly("a", "b", "c");
  }
}
