package nmk.protocol.files;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import nmk.protocol.message.Cell;
import nmk.protocol.message.GameRecord;
import nmk.protocol.message.Result;
import nmk.protocol.message.Rules;
import nmk.protocol.message.Setup;
import nmk.protocol.message.Size;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class MoveStringTest {
  @ParameterizedTest
  @ValueSource(
      strings = {
        "h8i9j10",
        "H8 I9 J10\r\n",
        "1. h8 i9 2. j10",
        "1.h8 2.i9\n3.j10 *",
        "# a game\nh8, i9, j10,",
        "\"h8\";\"i9\";\"j10\"",
        "h8-i9-j10"
      })
  void eachCellKeepsItsName(String text) throws Exception {
    GameRecord game = parse(text);
    assertThat(game.setup()).isEqualTo(new Setup.Nmk(new Size(15, 15, 5)));
    assertThat(game.moves())
        .extracting(move -> move.effect().play())
        .containsExactly(new Cell(7, 7), new Cell(8, 8), new Cell(9, 9));
    assertThat(game.result()).isNull();
  }

  @Test
  void aHeadingGivesTheBoardAndAScoreTheResult() throws Exception {
    GameRecord game = parse("6-7-4 exact\n1. g1 a6 0-1");
    assertThat(game.setup()).isEqualTo(new Setup.Nmk(new Size(6, 7, 4), Rules.EXACT));
    assertThat(game.moves()).hasSize(2);
    assertThat(game.result()).isEqualTo(Result.of(2, Result.Reason.AWARDED));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          h8/p1           | f line 2: p1 is off the board 15-15-5
          h8h0            | f line 1: h0 is off the board 15-15-5
          h8 i9 j         | f line 1: expected a move such as h8, found "j"
          h8 9 j10        | f line 1: expected a move such as h8, found "9 j10"
          1-2-2/a1b1a1    | f line 2: there are more moves than cells on the board 1-2-2
          3-3-3 renju/a1  | f line 1: renju needs five in a row, not 3
          """)
  void anythingElseIsRefusedWithItsLineAndCause(String text, String message) {
    assertThatThrownBy(() -> parse(text.replace('/', '\n'))).hasMessage(message);
  }

  private static GameRecord parse(String text) throws BadFileException {
    return SavedGame.parse(new TextFile("f", text));
  }
}
