package nmk.server.ai.nmk.eval;

import static org.assertj.core.api.Assertions.assertThat;

import com.code_intelligence.jazzer.junit.FuzzTest;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;
import nmk.protocol.files.BadFileException;
import org.junit.jupiter.api.Tag;

@Tag("fuzz")
class WeightsFileFuzzTest {
  /** The data replaces the start of a sound file, or none would get past the first check. */
  @FuzzTest
  void aChangedFileIsRefusedByItsName(byte[] data) throws IOException {
    byte[] sound;
    try (InputStream in = WeightsFile.class.getResourceAsStream("weights.bin")) {
      sound = in.readAllBytes();
    }
    byte[] changed = Arrays.copyOf(sound, Math.max(sound.length, data.length));
    System.arraycopy(data, 0, changed, 0, data.length);
    try {
      WeightsFile.read("file", new ByteArrayInputStream(changed));
      assertThat(changed).isEqualTo(sound);
    } catch (BadFileException e) {
      assertThat(e).hasMessageStartingWith("file: ");
      assertThat(changed).isNotEqualTo(sound);
    }
  }
}
