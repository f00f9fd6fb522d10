package nmk.server.ai.nmk.eval;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Random;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class WeightsFileTest {
  private final short[] numbers = new short[Weights.LENGTH];
  private Path file;
  private byte[] bytes;

  @BeforeEach
  void writeRandomWeights(@TempDir Path folder) throws IOException {
    Random random = new Random(1);
    for (int i = 0; i < numbers.length; i++) {
      numbers[i] = (short) random.nextInt();
    }
    file = folder.resolve("weights");
    WeightsFile.write(file, numbers);
    bytes = Files.readAllBytes(file);
  }

  @Test
  void whatIsWrittenIsRead() throws Exception {
    assertThat(WeightsFile.readNumbers(file)).isEqualTo(numbers);
    assertThat(file.getParent().toFile().list()).containsExactly("weights");
  }

  @Test
  void anotherVersionIsRefusedByItsNumber() throws Exception {
    bytes[7] = 99;
    assertRefused(bytes, "have version 99");
  }

  @Test
  void damageIsRefused() throws Exception {
    assertRefused(Arrays.copyOf(bytes, bytes.length - 2), "damaged or incomplete");
    assertRefused(Arrays.copyOf(bytes, bytes.length + 2), "damaged or incomplete");
    assertRefused(Arrays.copyOf(bytes, 5), "not a file of weights");
    bytes[1000] ^= 1;
    assertRefused(bytes, "damaged or incomplete");
  }

  private void assertRefused(byte[] content, String cause) throws IOException {
    Files.write(file, content);
    assertThatThrownBy(() -> WeightsFile.read(file)).hasMessageContainingAll("weights: ", cause);
  }
}
