package nmk.server.net.discovery;

import static org.junit.jupiter.api.Assertions.assertEquals;

import com.code_intelligence.jazzer.junit.FuzzTest;
import io.netty.buffer.ByteBufUtil;
import io.netty.buffer.Unpooled;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.provider.MethodSource;

@Tag("fuzz")
class MessageCodecFuzzTest {
  private static final MessageCodec CODEC = new MessageCodec();
  private static final Advert ADVERT = AdvertTest.advertOf("10.1.2.9", "fe80::9");

  static Stream<byte[]> seeds() {
    return Stream.of(
            ADVERT.announcement(),
            new Message(7, false, List.of(Advert.WHO_SERVES), List.of()),
            new Message(0, false, List.of(Advert.WHO_SERVES), ADVERT.goodbye().answers()))
        .map(message -> ByteBufUtil.getBytes(Unpooled.wrappedBuffer(CODEC.encode(message))));
  }

  @MethodSource("seeds")
  @FuzzTest
  void aDatagramIsDroppedOrCanBeAnswered(byte[] bytes) {
    CODEC
        .decode(ByteBuffer.wrap(bytes))
        .flatMap(query -> ADVERT.openQuestion(query).map(open -> ADVERT.reply(query.id(), open)))
        .ifPresent(reply -> assertEquals(Optional.of(reply), CODEC.decode(CODEC.encode(reply))));
  }
}
