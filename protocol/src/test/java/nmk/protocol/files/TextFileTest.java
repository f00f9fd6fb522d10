package nmk.protocol.files;

import static java.nio.charset.StandardCharsets.UTF_16;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import nmk.protocol.files.TextFile.Line;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TextFileTest {
  @TempDir Path folder;

  @Test
  void linesKeepTheirNumbersAndLoseTheirDecoration() throws Exception {
    Path file = Files.writeString(folder.resolve("f"), "\uFEFF# top\r\n\r\n é \t b # c\r\u00A0d");
    assertThat(TextFile.read(file).lines()).containsExactly(new Line(3, "é b"), new Line(4, "d"));
  }

  @Test
  void aMissingFileIsNamedWithoutItsControlCharacters() {
    assertThatThrownBy(() -> TextFile.read(Path.of("no\u007Fsuch")))
        .hasMessage("no\uFFFDsuch: there is no such file");
  }

  @Test
  void aDirectoryIsCalledOne() {
    assertThatThrownBy(() -> TextFile.read(folder))
        .hasMessage(folder + ": this is a directory, not a file");
  }

  @Test
  void anotherEncodingIsRefusedWithTheCure() {
    assertThatThrownBy(() -> TextFile.read("f", new ByteArrayInputStream("3".getBytes(UTF_16))))
        .hasMessage("f: this is not UTF-8 text; save it as plain text in UTF-8");
  }

  @Test
  void aFileAtTheLimitIsRead() throws Exception {
    InputStream in = new ByteArrayInputStream(new byte[TextFile.MAX_BYTES]);
    assertThat(TextFile.read("f", in).text()).hasSize(TextFile.MAX_BYTES);
  }

  @Test
  void aLargerFileIsRefusedWithoutBeingReadToItsEnd() {
    ByteArrayInputStream in = new ByteArrayInputStream(new byte[2 * TextFile.MAX_BYTES]);
    assertThatThrownBy(() -> TextFile.read("f", in))
        .hasMessage("f: the file is larger than the limit of 1 MiB");
    assertThat(in.available()).isPositive();
  }
}
