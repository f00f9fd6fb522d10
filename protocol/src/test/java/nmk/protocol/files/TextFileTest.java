package nmk.protocol.files;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import nmk.protocol.files.TextFile.Line;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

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

  @ParameterizedTest
  @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE", "UTF-32LE"})
  void aByteOrderMarkNamesTheEncoding(String encoding) throws Exception {
    assertThat(read("\uFEFF6 é\r\n".getBytes(Charset.forName(encoding))).text())
        .isEqualTo("6 é\r\n");
  }

  @Test
  void anotherEncodingIsRefusedWithTheCureWhereItMatters() throws Exception {
    assertThat(InitFile.parse(read("3 3 3 # café".getBytes(ISO_8859_1))).k()).isEqualTo(3);
    assertThatThrownBy(() -> InitFile.parse(read("3 3 3".getBytes(UTF_16LE))))
        .hasMessageEndingWith("; save the file as plain text in UTF-8");
    assertThatThrownBy(() -> CardFile.parse(read("Zoë 1 2 3 4".getBytes(ISO_8859_1)), List.of("C")))
        .hasMessage(
            "f line 1: the name \"Zo\uFFFD\" cannot be read; save the file as plain text in UTF-8");
  }

  private static TextFile read(byte[] bytes) throws BadFileException {
    return TextFile.read("f", new ByteArrayInputStream(bytes));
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
