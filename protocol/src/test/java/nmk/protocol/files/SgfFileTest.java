package nmk.protocol.files;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.OptionalInt;
import nmk.protocol.message.Cell;
import nmk.protocol.message.GameRecord;
import nmk.protocol.message.Player;
import nmk.protocol.message.Result;
import nmk.protocol.message.Setup;
import nmk.protocol.message.Size;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SgfFileTest {
  @ParameterizedTest
  @ValueSource(
      strings = {
        "(;FF[4]GM[4]SZ[15];B[ha];W[ab];B[oo])",
        "\n( ;GM[4]\r\n;B [ha]C[a \\] and a ( and \\\\]\n(;W[ab](;B[oo])(;B[cc]))(;W[dd]))",
        "(;GM[1]SZ[15];B[ha];W[ab];B[oo];W[];B[tt];)",
        "(;GM[5]5A[gg][hh];Black[ha];White[ab];Black[oo]) signed by a server",
        "(;GM[4]AW[ab]AB[ha][oo]PL[W])",
        "(;GM[4]AB[ha:ha];W[ab];B[oo])"
      })
  void theMainLineIsReadWithTheColumnFirstAndRowsFromTheTop(String text) throws Exception {
    assertThat(parse(text).moves())
        .extracting(move -> move.effect().play())
        .containsExactly(new Cell(0, 7), new Cell(1, 0), new Cell(14, 14));
  }

  @Test
  void namesAndTheResultAreRead() throws Exception {
    GameRecord game = parse("(;GM[4]PB[A\\]d\\\na\nB]PW[ ]RE[W+Time])");
    assertThat(game.players()).extracting(Player::name).containsExactly("A]da B", "player 2");
    assertThat(game.result()).isEqualTo(Result.of(2, Result.Reason.TIME));
  }

  @ParameterizedTest
  @CsvSource({"Renju,renju", "Soosyrv-8,renju", "4,renju", "1,exact", "Caro,caro", "Gomoku,''"})
  void theRuleIsReadByItsNameOrItsNumber(String rule, String words) throws Exception {
    Setup.Nmk setup = (Setup.Nmk) parse("(;GM[4]RU[" + rule + "])").setup();
    assertThat(setup.rules().suffix().strip()).isEqualTo(words);
  }

  @Test
  void oneOfSeveralGamesIsPickedByItsPlace() throws Exception {
    String two = "(;GM[4];B[aa]C[(;])\n(;GM[4];B[bb];W[cc])";
    assertThat(pick(two, 2).moves()).hasSize(2);
    assertThatThrownBy(() -> parse(two)).hasMessageContaining("there are 2 games", "#1");
    assertThatThrownBy(() -> pick(two, 3)).hasMessageContaining("numbered 1 to 2");
  }

  @Test
  void variationsMayBeNestedToAnyDepth() throws Exception {
    assertThat(parse("(;".repeat(100_000) + "B[hh]" + ")".repeat(100_000)).moves()).hasSize(1);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          (;GM[1];B[dd])         | f: this is another game than five in a row
          (;SZ[53])              | f: expected a board (SZ) that holds five in a row
          (;B[hh]/;W[pa])        | f line 2: at "W[pa]", expected a point from aa to oo
          (;B[hh];W[];B[ii])     | f line 1: at "B[ii]", the sides must take turns
          (;AB[aa][bb])          | f: 2 black and 0 white stones are set up
          (;AB[aa]PL[B])         | f line 1: at "PL[B]", by the number of stones
          (;B[hh];AW[aa])        | f line 1: at "AW[aa]", stones can only be added
          (;B[hh]/;W[hi]         | f line 2: the file ends before
          (;/C[never             | f line 2: this "[" is never closed
          (;B hh)                | f line 1: expected a property such as B[hh], found "B hh)"
          (1, 2)                 | f: expected a game in SGF
          """)
  void anythingElseIsRefusedWithItsCause(String text, String message) {
    assertThatThrownBy(() -> parse(text.replace('/', '\n'))).hasMessageStartingWith(message);
  }

  private static GameRecord parse(String text) throws BadFileException {
    return SavedGame.parse(new TextFile("f", text));
  }

  private static GameRecord pick(String text, int number) throws BadFileException {
    return SavedGame.parse(new TextFile("f", text), Size.GOMOKU, OptionalInt.of(number));
  }
}
