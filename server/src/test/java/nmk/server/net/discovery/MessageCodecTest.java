package nmk.server.net.discovery;

import static java.nio.charset.StandardCharsets.UTF_8;
import static nmk.server.net.discovery.AdvertTest.advertOf;
import static nmk.server.net.discovery.AdvertTest.ip;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.ByteBuffer;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import nmk.server.net.discovery.Message.Answer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class MessageCodecTest {
  private final MessageCodec codec = new MessageCodec();
  private final Advert advert = advertOf("10.1.2.9", "fe80::9");

  private static ByteBuffer bytes(String hex) {
    return ByteBuffer.wrap(HexFormat.of().parseHex(hex.replaceAll("\\s", "")));
  }

  private Optional<Message> decode(String hex) {
    return codec.decode(bytes(hex));
  }

  @Test
  void everyMessageIsReadAsItWasWritten() {
    for (Message message :
        List.of(advert.announcement(), advert.goodbye(), advert.reply(513, Advert.WHO_SERVES))) {
      assertThat(codec.decode(codec.encode(message))).contains(message);
    }
  }

  @Test
  void aMulticastAddressReplacesWhatWasCached() {
    Answer answer = new Answer(new Fact.Host("a.local.", ip("10.1.2.9")), 120);
    assertThat(codec.encode(new Message(0, true, List.of(), List.of(answer))))
        .isEqualTo(
            bytes(
                "0000 8400 0000 0001 0000 0000 0161 056c6f63616c 00 0001 8001 00000078 0004 0a010209"));
  }

  @Test
  void compressedNamesCapitalsAndAdditionalRecordsAreUnderstood() {
    Optional<Message> message =
        decode(
            """
            0000 8400 0000 0001 0000 0002
            045f4e4d4b 045f746370 056c6f63616c 00 000c 0001 00000078 0004 0141 c00c
            c027 0021 8001 00000078 000a 0000 0000 1ca5 0148 c016
            c03d 0001 8001 00000078 0004 0a010209
            """);
    assertThat(message.orElseThrow().answers())
        .extracting(Answer::fact)
        .containsExactly(
            new Fact.Pointer("_nmk._tcp.local.", "a._nmk._tcp.local."),
            new Fact.Service("a._nmk._tcp.local.", "h.local.", 7333),
            new Fact.Host("h.local.", ip("10.1.2.9")));
  }

  @Test
  void aDatagramCutAnywhereIsDropped() {
    ByteBuffer whole = codec.encode(advert.announcement());
    for (int length = 0; length < whole.limit(); length++) {
      assertThat(codec.decode(whole.slice(0, length))).as("%d bytes", length).isEmpty();
    }
  }

  @Test
  void aNameThatPointsAtItselfIsDropped() {
    assertThat(decode("0000 0000 0001 0000 0000 0000 c00c 000c 0001")).isEmpty();
  }

  @Test
  void countsWithNothingBehindThemAreDropped() {
    assertThat(decode("0000 8400 ffff ffff ffff ffff")).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(strings = {"Bo 🎮", "אב 1 a", "Dr. Who..", "日本語の長い名前のプリンターを置いた部屋", "xn--é"})
  void aForeignNameDoesNotHideOurQuestion(String label) {
    byte[] text = label.getBytes(UTF_8);
    String foreign = "%02x%s c016".formatted(text.length, HexFormat.of().formatHex(text));
    Message query =
        decode(
                """
                0000 0000 0002 0001 0000 0000
                045f6e6d6b 045f746370 056c6f63616c 00 000c 0001
                %s 0021 0001
                c021 000c 0001 00000078 0002 c021
                """
                    .formatted(foreign))
            .orElseThrow();
    assertThat(advert.openQuestion(query)).contains(Advert.WHO_SERVES);
    String name = label.toLowerCase(Locale.ROOT) + ".local.";
    assertThat(query.answers()).containsExactly(new Answer(new Fact.Pointer(name, name), 120));
  }

  @Test
  void aRecordWithBrokenDataDoesNotHideTheNext() {
    Optional<Message> message =
        decode(
            """
            0000 8400 0000 0004 0000 0000
            0161 056c6f63616c 00 0001 0001 00000078 0003 0a0102
            c00c 0021 0001 00000078 0001 00
            c00c 000c 0001 00000078 0002 3f61
            c00c 0001 0001 00000078 0004 0a010209
            """);
    assertThat(message.orElseThrow().answers())
        .containsExactly(new Answer(new Fact.Host("a.local.", ip("10.1.2.9")), 120));
  }
}
