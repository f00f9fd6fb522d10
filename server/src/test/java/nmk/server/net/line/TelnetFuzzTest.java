package nmk.server.net.line;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.code_intelligence.jazzer.junit.FuzzTest;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.provider.MethodSource;

@Tag("fuzz")
class TelnetFuzzTest {
  static Stream<byte[]> seeds() {
    return Stream.of(
            "r 0 c 0\r\nquit\r\0help\n",
            "\377\375\3\377\373\30\377\372\30\0xterm\377\377\377\360a1\r\n\377\364\377\375\6",
            "\357\273\277a2\b1\303\251\177\033[1;5A\033OB\r\n",
            "a\360\237\216\256\377\3671\r\nxy\377\370b2\25c3\377\376\1\377\374\1\r\n",
            "x".repeat(2 * Reception.MAX_LINE) + "\r\nb2")
        .map(text -> text.getBytes(ISO_8859_1));
  }

  @MethodSource("seeds")
  @FuzzTest
  void theSameLinesArriveHoweverTheBytesAreSplit(byte[] bytes) {
    Reception whole = Reception.of(bytes, () -> bytes.length);
    Random cuts = new Random(Arrays.hashCode(bytes));
    assertEquals(whole, Reception.of(bytes, () -> 1));
    assertEquals(whole, Reception.of(bytes, () -> 1 + cuts.nextInt(2 * Reception.MAX_LINE)));
    for (String line : whole.lines()) {
      assertFalse(line.chars().anyMatch(key -> "\n\b\177\25".indexOf(key) >= 0), line);
    }
    assertTrue(3 * whole.replies().size() <= bytes.length, "more was answered than asked");
    byte[] echo = HexFormat.of().parseHex(String.join("", whole.replies()));
    assertEquals(new Reception(List.of(""), List.of()), Reception.of(echo, () -> 1));
  }
}
