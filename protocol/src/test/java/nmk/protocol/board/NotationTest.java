package nmk.protocol.board;

import static org.assertj.core.api.Assertions.assertThat;

import nmk.protocol.message.Cell;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class NotationTest {
  @ParameterizedTest
  @ValueSource(
      strings = {"r 0 c 2", "c 2 roW 0", "R0C2", "column2 row 0", "r 0, col 2", " c1 ", "C1"})
  void everyFormNamesTheSameCell(String typed) {
    assertThat(Notation.parse(typed)).contains(new Cell(0, 2));
  }

  @ParameterizedTest
  @ValueSource(strings = {"1 2", "r 1 r 2", "r 1", "c 1", "1A", "r 1.5 c 1", ""})
  void anythingElseIsNoCell(String typed) {
    assertThat(Notation.parse(typed)).isEmpty();
  }

  @Test
  void lettersGoOnPastZ() {
    assertThat(Notation.parse("CV100")).contains(new Cell(99, 99));
    assertThat(Notation.LETTERS.spell(new Cell(0, 26))).isEqualTo("AA1");
  }

  @Test
  void aHugeNumberDoesNotWrapOntoTheBoard() {
    assertThat(Notation.parse("r 4294967297 c 0")).contains(new Cell(Integer.MAX_VALUE, 0));
  }

  @Test
  void twoBareNumbersGetBothForms() {
    assertThat(Notation.doubt("1 2").orElseThrow()).contains("r 1 c 2", "B1");
  }
}
