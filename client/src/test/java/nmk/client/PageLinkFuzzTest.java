package nmk.client;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;
import static org.junit.jupiter.api.Assertions.assertEquals;

import com.code_intelligence.jazzer.junit.FuzzTest;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.provider.MethodSource;

@Tag("fuzz")
class PageLinkFuzzTest {
  static Stream<byte[]> seeds() {
    return Stream.of("http://host:7334/#K7QM2X/2", "(https://[fe80::1%3]/a?b#k7qm2x).", "http://é")
        .map(text -> text.getBytes(UTF_8));
  }

  @MethodSource("seeds")
  @FuzzTest
  void aLinkThatIsUnderstoodIsTheSameWhenWrittenOut(byte[] bytes) {
    PageLink.parse(new String(bytes, UTF_8))
        .ifPresent(link -> {
          String written = link.page().asPage() + "#" + requireNonNullElse(link.room(), "");
          assertEquals(Optional.of(link), PageLink.parse(written));
        });
  }
}
