package nmk.server.net.line;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TelnetLineDecoderTest {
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
}
