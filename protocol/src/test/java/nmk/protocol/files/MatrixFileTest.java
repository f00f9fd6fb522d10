package nmk.protocol.files;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Arrays;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.Chars;
import net.jqwik.api.constraints.StringLength;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class MatrixFileTest {
  @ParameterizedTest
  @ValueSource(
      strings = {
        "[[2,2,0],[0,1,1]]",
        "[ [2, 2, 0],\r\n  [0, 1, 1],\r\n]\r\n",
        "[\n [\n 2,\n 2,\n 0\n ],\n [\n 0,\n 1,\n 1\n ]\n]",
        "[[2 2 0]\n [0 1 1]]",
        "[2, 2, 0]\n[0, 1, 1]\n",
        "220\n011",
        "# a game\n\n 220 \n\n011 # last\n",
        "2 2 0\n0  1  1",
        "2\t2\t0\n0\t1\t1",
        "2,2,0\n0, 1, 1",
        "[[2. 2. 0.]\n [0. 1. 1.]]",
        "2.000e+00 2.000e+00 0.000e+00\n0.0 1.0 1.0",
        "\"2\",\"2\",\"0\"\n\"0\",\"1\",\"1\"",
        "2,2,0,\n,,,\n0,1,1,\n,,,",
        "\"2\";\"2\";\"0\";\"\"\n\"\";\"\"\n0;1;1",
        "2;2;0\n0;1;1"
      })
  void aMatrixAsPeopleAndProgramsWriteItGivesTheSameBoard(String text) throws Exception {
    assertThat(parse(text)).containsExactly("220", "011");
  }

  /** A slash stands for the end of a line. */
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          120/13        | 2 | expected 0, 1 or 2, found "3"
          XO./.X.       | 1 | expected 0, 1 or 2, found "XO."
          1./2.         | 1 | expected 0, 1 or 2, found "."
          1.5,0         | 1 | expected 0, 1 or 2, found "1.5"
          1,2/#REF!,1   | 2 | expected 0, 1 or 2, found "#REF!"
          1,0;2,0       | 1 | expected 0, 1 or 2, found "1,0"
          1,,2          | 1 | expected 0, 1 or 2, found nothing
          120 210       | 1 | expected 0, 1 or 2, found "120"
          [[1,0],/[10]] | 2 | expected 0, 1 or 2, found "10"
          [[1,-1]]      | 1 | expected 0, 1 or 2, found "-1"
          [[1,,2]]      | 1 | expected 0, 1 or 2, found ","
          [[]]          | 1 | expected 0, 1 or 2, found "]"
          [[[1]]]       | 1 | expected 0, 1 or 2, found "["
          [[1,2         | 1 | expected "]", found nothing
          [[1,2]        | 1 | expected "[" or "]", found nothing
          [[1]]/[[2]]   | 2 | expected the end of the matrix, found "["
          120//12       | 3 | the rows differ in length: row 1 has 3 cells and row 2 has 2
          [[1,2],[1]]   | 1 | the rows differ in length: row 1 has 2 cells and row 2 has 1
          """)
  void anythingElseIsRefusedWithItsLineAndCause(String text, int line, String cause) {
    assertThatThrownBy(() -> parse(text.replace('/', '\n')))
        .hasMessage("m line " + line + ": " + cause);
  }

  @Test
  void anEmptyFileIsShownAnExample() {
    assertThatThrownBy(() -> parse("\n")).hasMessageStartingWith("m: expected a matrix such as [[");
  }

  @Test
  void theLargestBoardIsAHundredByAHundred() throws Exception {
    assertThat(parse(("0".repeat(100) + "\n").repeat(100))).hasSize(100);
    assertThatThrownBy(() -> parse("0".repeat(101)))
        .hasMessage("m line 1: a board has at most 100 columns");
    assertThatThrownBy(() -> parse("0\n".repeat(101)))
        .hasMessage("m line 101: a board has at most 100 rows");
  }

  @Property(seed = "1", tries = 3000)
  void anyTextIsRefusedOrGivesEachOfItsDigitsInOrder(
      @ForAll @Chars({'[', ']', ',', ' ', '\n', '0', '1'}) @StringLength(max = 8) String text) {
    List<String> rows;
    try {
      rows = parse(text);
    } catch (BadFileException e) {
      assertThat(e).hasMessageMatching("m( line \\d+)?: .+");
      return;
    }
    assertThat(String.join("", rows)).isEqualTo(text.replaceAll("[^01]", ""));
  }

  private static List<String> parse(String text) throws BadFileException {
    return Arrays.stream(MatrixFile.parse(new TextFile("m", text)))
        .map(row -> Arrays.toString(row).replaceAll("\\D", ""))
        .toList();
  }
}
