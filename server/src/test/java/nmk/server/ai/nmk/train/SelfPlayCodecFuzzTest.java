package nmk.server.ai.nmk.train;

import static org.assertj.core.api.Assertions.assertThat;

import com.code_intelligence.jazzer.junit.FuzzTest;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.zip.CRC32;
import org.junit.jupiter.api.Tag;

@Tag("fuzz")
class SelfPlayCodecFuzzTest {
  /** The mark, the count and the checksum are put right, or no input would get past them. */
  @FuzzTest
  void aGameIsRefusedOrCanBeWrittenAgainAndLearnedFrom(byte[] data) throws IOException {
    if (data.length < 4) {
      return;
    }
    int turns = Math.min(255, (data.length - 4) / 6);
    ByteBuffer bytes = ByteBuffer.allocate(SelfPlayCodec.length(turns)).putShort((short) 0xB601);
    bytes.put(data, 0, 4).put((byte) turns).put(data, 4, 6 * turns);
    CRC32 sum = new CRC32();
    sum.update(bytes.array(), 0, bytes.position());
    Optional<SelfPlayGame> game = decode(bytes.putInt((int) sum.getValue()).array());
    if (game.isPresent()) {
      assertThat(decode(SelfPlayCodec.encode(game.get()))).isEqualTo(game);
      assertThat(Examples.of(game.get(), new SplittableRandom(1)))
          .allSatisfy(example -> assertThat(example.chance()).isBetween(0f, 1f));
    }
  }

  private static Optional<SelfPlayGame> decode(byte[] bytes) throws IOException {
    return SelfPlayCodec.decode(new ByteArrayInputStream(bytes));
  }
}
