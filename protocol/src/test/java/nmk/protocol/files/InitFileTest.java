package nmk.protocol.files;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import nmk.protocol.message.Size;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class InitFileTest {
  @TempDir Path folder;

  @ParameterizedTest
  @ValueSource(
      strings = {
        "6\n7\n4\n",
        "6\n7\n4",
        "6\r\n7\r\n4\r\n",
        "6\r7\r4\r",
        "\uFEFF6\n7\n4\n",
        "\n\n  6 \n\n\t7\u00A0\n4\n\n",
        "# my game\n6 # rows\n7# columns\n4\n# end",
        "06\n007\n4",
        "6 7 4",
        "6\t7\t4\n",
        "6,7,4",
        "6, 7, 4",
        "6-7-4",
        "sep=;\n6;7;4",
        "6,7,4,\r\n,,,\r\n",
        "\"6\",\"7\",\"4\"",
        "\"# rows, columns\";\n6;\n;\n\"7\";\n\"\"\n4;",
        "# N-M-K\n6 - 7 - 4\n"
      })
  void aFileAsPeopleSaveItGivesTheSameGame(String text) throws Exception {
    assertThat(InitFile.read(init(text))).isEqualTo(new Size(6, 7, 4));
  }

  /** A slash stands for the end of a line. */
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          3/abc/3        | 2 | the number of columns, found "abc"
          ''             | 1 | the number of rows, found nothing
          3/3            | 3 | the number in a row to win, found nothing
          3 3            | 1 | the number in a row to win, found nothing
          3/3/3//5       | 5 | only three numbers, found a fourth value, "5"
          3 3 3/5        | 2 | only three numbers, found a fourth value, "5"
          3-3-3-5        | 1 | only three numbers, found a fourth value, "5"
          3.5/3/3        | 1 | the number of rows, found "3.5"
          3,5/3          | 1 | the number of rows, found "3,5"
          3,5 3          | 1 | the number of columns, found "5 3"
          3,5;3;3        | 1 | the number of rows, found "3,5"
          3,,3           | 1 | the number of columns, found nothing
          3/-3/3         | 2 | the number of columns, found "-3"
          -3 3 3         | 1 | the number of rows, found "-3"
          3 -3 3         | 1 | the number of columns, found "-3"
          3--3-3         | 1 | the number of columns, found "-3"
          0/3/3          | 1 | the number of rows, from 1 to 100, found "0"
          3/101/3        | 2 | the number of columns, from 1 to 100, found "101"
          3/4294967299/3 | 2 | the number of columns, from 1 to 100, found "4294967299"
          3/4/5          | 3 | the number in a row to win, from 1 to 4, found "5"
          """)
  void anythingElseIsRefusedWithItsLineAndCause(String text, int line, String expected)
      throws IOException {
    Path file = init(text.replace('/', '\n'));
    assertThatThrownBy(() -> InitFile.read(file))
        .hasMessage(failure(file + " line " + line + ": expected " + expected));
  }

  @Test
  void aNamedFileMustExist() {
    Path file = folder.resolve("absent");
    assertThatThrownBy(() -> InitFile.read(file))
        .hasMessage(failure(file + ": there is no such file"));
  }

  @Test
  void withNoFileTheGameIsTicTacToe() throws Exception {
    assertThat(InitFile.readIfPresent(folder.resolve("init"))).isEmpty();
    assertThat(InitFile.readIfPresent(folder)).isEmpty();
    assertThat(InitFile.readIfPresent(init("1 100 100"))).contains(new Size(1, 100, 100));
  }

  @Test
  void aSizeIsTypedAsInTheFile() {
    assertThat(Sizes.parse(" 15-15-5 ")).isEqualTo(new Size(15, 15, 5));
    assertThatThrownBy(() -> Sizes.parse("15-15"))
        .isInstanceOf(IllegalArgumentException.class)
        .hasMessage("expected the number in a row to win, found nothing");
  }

  private Path init(String text) throws IOException {
    return Files.writeString(folder.resolve("init"), text);
  }

  private static String failure(String cause) {
    return "Failure to read data from init file properly%n%s%nProgram ending".formatted(cause);
  }
}
