package nmk.server.cli.engine;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayInputStream;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import nmk.client.Failure;
import nmk.protocol.files.BadFileException;
import nmk.protocol.files.Sizes;
import nmk.protocol.json.Codec;
import nmk.protocol.message.GameRecord;
import nmk.protocol.message.Settings;
import nmk.protocol.message.Setup;
import nmk.protocol.message.Size;
import nmk.server.game.trios.TriosGame;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import picocli.CommandLine;

class AnalyzeCommandTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          [[2,2,0],[2,1,0],[2,1,1]] | 2
          [[1,2,0],[2,1,0],[2,1,1]] | 1
          [[0,1,0],[2,1,0],[2,1,1]] | 1
          [[1,2,0],[2,1,0],[2,1,2]] | -1
          [[1,2,0],[2,1,0],[2,1,0]] | -1
          [[1,2,1],[1,2,2],[2,1,1]] | 0
          [[1,2,1],[2,1,2],[2,1,1]] | 1
          [[2,2,2],[2,2,2],[2,2,2]] | 2
          [[0]]                     | -1
          """)
  void theFirstLineIsTheStatus(String matrix, int status) throws Exception {
    assertThat(analyze(matrix, "-")).first().isEqualTo("status : " + status);
  }

  @Test
  void anOpenGameIsFollowedByItsBestMove(@TempDir Path folder) throws Exception {
    Path file = Files.writeString(folder.resolve("matrix"), "110\n220\n100\n");
    assertThat(analyze("", file.toString()))
        .startsWith(
            "status : -1",
            "k : 3",
            " X | X |",
            "---+---+---",
            " O | O |",
            "---+---+---",
            " X |   |",
            "to move : O",
            "best move : r 1 c 2",
            "expected line : r 1 c 2");
  }

  @Test
  void linesAreListedOnlyWhenAskedForWithAChanceOrAVerdict() throws Exception {
    assertThat(analyze("120\n000\n000", "-")).noneMatch(line -> line.startsWith("line"));
    assertThat(analyze("120\n000\n000", "--lines", "4", "-"))
        .filteredOn(line -> line.startsWith("line"))
        .map(line -> line.split(" : ", -1)[1])
        .containsExactly("X wins in 3", "X wins in 3", "X wins in 3", "50% for X");
    assertThatThrownBy(() -> analyze("000", "--lines", "2", "--level", "3", "-"))
        .hasMessageContaining("needs level 5");
  }

  @Test
  void xMovesWhenTheSidesAreEqual() throws Exception {
    assertThat(analyze("110\n220\n000", "-"))
        .containsSequence("to move : X", "best move : r 0 c 2");
  }

  @Test
  void aFinishedGameHasNoBestMove() throws Exception {
    assertThat(analyze("110", "-k", "2", "-")).containsExactly("status : 1", "k : 2", " X | X |");
  }

  @Test
  void aGameThatNobodyCanWinIsOpenUntilItIsFull() throws Exception {
    assertThat(analyze("121\n122\n210", "-"))
        .startsWith("status : -1")
        .endsWith("best move : r 2 c 2", "expected line : r 2 c 2", "Nobody can win any more.");
  }

  @Test
  void kIsTheShorterSideUpToFiveAndIsAskedForAbove() throws Exception {
    assertThat(analyze("111111\n".repeat(5), "-")).startsWith("status : 1", "k : 5");
    assertThatThrownBy(() -> analyze("111111\n".repeat(6), "-"))
        .isInstanceOf(Failure.class)
        .hasMessage("The board is 6x6. Say how many in a row win, as in: -k 5");
  }

  @Test
  void withExactALongerLineIsNoWin() throws Exception {
    assertThat(analyze("1111\n2220", "-k", "3", "--exact", "-")).startsWith("status : 2");
  }

  @Test
  void linesForBothPlayersAreAnError() {
    assertThatThrownBy(() -> analyze("111\n222\n000", "-"))
        .isInstanceOf(BadFileException.class)
        .hasMessage("standard input: both players have a line of 3");
  }

  @Test
  void aLevelThatDoesNotExistIsRefused() {
    assertThatThrownBy(() -> analyze("000", "--level", "6", "-"))
        .hasMessageContaining("level must be from 1 to 5");
  }

  @ParameterizedTest
  @CsvSource({
    "-k, 0, k must be from 1 to 3",
    "-k, 4, k must be from 1 to 3",
    "--think, -1, think must be from"
  })
  void anOptionOutOfRangeIsAWrongCall(String option, String value, String cause) {
    assertThatThrownBy(() -> analyze("000", option, value, "-"))
        .isInstanceOf(Failure.class)
        .hasMessageContaining(cause);
  }

  @Test
  void aSavedGameIsJudgedAtItsEndOrAfterAPly(@TempDir Path folder) throws Exception {
    String file = Files.writeString(folder.resolve("game"), "a1a2b1b2c1").toString();
    assertThat(analyze("", file, "--board=3-3-3")).startsWith("status : 1", "k : 3");
    assertThat(analyze("", file + ":4", "--board=3-3-3"))
        .contains("status : -1", "to move : X", "best move : r 0 c 2");
    assertThatThrownBy(() -> analyze("", file + ":6"))
        .hasMessageEndingWith("can be analyzed after 0 to 5 moves, not after 6");
    assertThatThrownBy(() -> analyze("", file, "-k", "3")).hasMessageContaining("--board");
  }

  @Test
  void oneOfSeveralGamesIsPickedBeforeThePly(@TempDir Path folder) throws Exception {
    Path file = Files.writeString(folder.resolve("two"), "(;B[aa])(;SZ[5];B[aa];W[bb])");
    assertThat(analyze("", file + "#2:1", "--think=1")).contains("k : 5", "to move : O");
    assertThatThrownBy(() -> analyze("", file + "#2", "--board=9-9-5"))
        .hasMessageEndingWith("this game is 5-5-5; leave out --board");
  }

  @Test
  void aMatrixHasNoPly(@TempDir Path folder) throws Exception {
    Path file = Files.writeString(folder.resolve("matrix"), "100");
    assertThatThrownBy(() -> analyze("", file + ":1")).hasMessageContaining("is one position");
  }

  @ParameterizedTest
  @CsvSource({"CCC, perfect play", "CCCCCCCCCCC, best move : "})
  void aGameOfThreeTriosIsSolvedIfThatIsQuick(String row, String expected) throws Exception {
    Setup.Trios setup = new Setup.Trios(List.of(row), null, List.of(), false);
    Setup dealt = new TriosGame(setup, 1, 0).setup();
    GameRecord game =
        new GameRecord(null, 1, dealt, Settings.DEFAULT, List.of(), null, List.of(), null, null);
    assertThat(analyze(Codec.write(game), "-", "--think=20"))
        .anyMatch(line -> line.contains(expected));
  }

  private static List<String> analyze(String input, String... args) throws Exception {
    StringWriter out = new StringWriter();
    AnalyzeCommand command = new AnalyzeCommand(new ByteArrayInputStream(input.getBytes(UTF_8)));
    new CommandLine(command)
        .registerConverter(Size.class, Sizes::parse)
        .setOut(new PrintWriter(out))
        .parseArgs(args);
    assertThat(command.call()).isZero();
    return out.toString().lines().toList();
  }
}
