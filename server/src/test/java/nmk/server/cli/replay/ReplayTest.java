package nmk.server.cli.replay;

import static java.nio.charset.StandardCharsets.UTF_8;
import static nmk.server.support.SampleGames.RESIGNED_JSON;
import static nmk.server.support.SampleGames.WON_JSON;
import static nmk.server.support.SampleGames.WON_PSQ;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import nmk.client.screen.PipedScreen;
import nmk.client.screen.Screen;
import nmk.protocol.board.Style;
import nmk.protocol.files.BadFileException;
import nmk.protocol.files.SavedGame;
import nmk.protocol.files.TextFile;
import nmk.protocol.text.Replay;
import nmk.server.cli.Main;
import nmk.server.saved.CheckedGame;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ReplayTest {
  @Test
  void eachPositionIsFollowedByTheResult() throws Exception {
    assertThat(shown(check(WON_JSON)))
        .containsExactly(
            "Ada is X. Bo is O.",
            "Ada plays r 0 c 0",
            " X |   |",
            "---+---+---",
            "   |   |",
            "Bo plays r 1 c 2",
            " X |   |",
            "---+---+---",
            "   |   | O",
            "Ada plays r 0 c 1",
            " X | X |",
            "---+---+---",
            "   |   | O",
            "Ada wins with 2 symbols!");
  }

  @Test
  void theRulesFindTheResultThatPsqLeavesOut() throws Exception {
    assertThat(shown(check(WON_PSQ)))
        .startsWith("left.zip is O. right.zip is X.", "right.zip plays r 0 c 0")
        .endsWith("right.zip wins with 5 symbols!");
    assertThat(shown(check(WON_PSQ.replace("5,1,0\n", "")))).endsWith("The game is unfinished.");
  }

  @Test
  void aPlayerWithoutANameIsCalledByTheSeat() throws Exception {
    assertThat(shown(check(WON_JSON.replace("Ada", "")))).endsWith("Player 1 wins with 2 symbols!");
  }

  @Test
  void aResignationIsTakenFromTheFile() throws Exception {
    assertThat(shown(check(RESIGNED_JSON))).endsWith("Player 1 resigns. Player 2 wins!");
  }

  @Test
  void aDrawThatAnotherProgramPlayedOutEndsWhereNobodyCanWin() throws Exception {
    CheckedGame game = check("Piskvorky 5x1, 0:0, 0\n1,1\n2,1\n3,1\n4,1\n5,1\n");
    assertThat(game.record().moves()).hasSize(1);
    assertThat(shown(game)).endsWith("The game is a draw.");
  }

  @Test
  void keysLeadForwardBackAndToAnyMove() throws Exception {
    CheckedGame game = check(WON_JSON);
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    byte[] keys = "b\n\nN\nb\n3\nn\n99\nwhat\n0\nq\nn\n".getBytes(UTF_8);
    try (Screen screen = new PipedScreen(new ByteArrayInputStream(keys), out, Style.PLAIN)) {
      ReplayCommand.step(
          new Replay(game.start(), game.record(), screen::style, screen::print), screen);
    }
    List<String> lines = out.toString(UTF_8).lines().toList();
    assertThat(lines)
        .filteredOn(line -> line.startsWith("move "))
        .extracting(line -> line.substring(5, 6))
        .containsExactly("0", "0", "1", "2", "1", "3", "3", "3", "3", "0");
    assertThat(lines)
        .containsSequence(
            "move 2 of 3 : b", "Ada plays r 0 c 0", " X |   |", "---+---+---", "   |   |")
        .containsOnlyOnce("Ada wins with 2 symbols!")
        .endsWith("   |   |", "---+---+---", "   |   |", "move 0 of 3 : q");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          "row":1,"col":2          | "row":0,"col":0  | move 2 (r 0 c 0): That cell is taken
          "row":1,"col":2          | "row":2,"col":2  | move 2 (r 2 c 2): That cell is off the board
          "ply":2                  | "ply":3          | move 2 (r 1 c 2): its "ply" is 3
          "ply":2,"seat":2         | "ply":2,"seat":1 | move 2 (r 1 c 2): it is the turn of seat 2
          "symbol":"O","turn"      | "symbol":"X","turn" | move 2 (r 1 c 2): the rules leave other
          "k":2                    | "k":1            | move 2 (r 1 c 2): the game was over after move 1
          "row":1,                 | ''               | "row" is missing. See entry 2 of "moves".
          "winner":1               | "winner":2       | the moves do not lead to the result
          "rows":2,"cols":3        | "rows":9,"cols":9,"x":1 | The field "x" is unknown
          "rows":2,"cols":3,"k":2, | ''               | does not say what the game was played on
          """)
  void aWrongFileNamesTheMoveAndTheCause(String right, String wrong, String message) {
    assertThatThrownBy(() -> check(WON_JSON.replace(right, wrong)))
        .isInstanceOf(BadFileException.class)
        .hasMessageContaining(message);
  }

  @Test
  void aLineThatWasNeverMadeIsRefused() {
    assertThatThrownBy(() -> check(RESIGNED_JSON.replace("resign", "line")))
        .hasMessage("game: the moves do not lead to the result that the file gives");
  }

  @Test
  void aWrongFileEndsTheCommandWithStatusTwo(@TempDir Path folder) throws Exception {
    Path file = Files.writeString(folder.resolve("a.psq"), WON_PSQ.replace("2,2,0", "1,1,0"));
    StringWriter err = new StringWriter();
    String[] args = {"replay", file.toString()};
    assertThat(Main.commandLine(args).setErr(new PrintWriter(err, true)).execute(args))
        .isEqualTo(2);
    assertThat(err.toString()).startsWith(file + " move 4 (r 0 c 0): That cell is taken.");
  }

  @Tag("shared")
  @ParameterizedTest
  @CsvSource({
    "won.psq, nabamoku_java-client.ZIP plays r 4 c 2, nabamoku_java-client.ZIP wins with 5 symbols!",
    "unfinished.psq, nabamoku_java-client.ZIP plays r 14 c 14, The game is unfinished."
  })
  void gomocupsGamesReplayAndAreWrittenWithTheSameCells(
      String name, String first, String last, @TempDir Path folder) throws Exception {
    Path original = Path.of(System.getProperty("nmk.shared"), "gomoku/psq", name);
    CheckedGame game = CheckedGame.read(original);
    assertThat(shown(game)).endsWith(last).element(1).isEqualTo(first);

    Path copy = folder.resolve(name);
    SavedGame.write(copy, game.record());
    assertThat(cells(copy)).isNotEmpty().isEqualTo(cells(original));
  }

  private static List<String> cells(Path psq) throws Exception {
    return Files.readAllLines(psq).stream()
        .filter(line -> line.matches("\\d+,\\d+,\\d+"))
        .map(line -> line.substring(0, line.lastIndexOf(',')))
        .toList();
  }

  private static CheckedGame check(String text) throws BadFileException {
    return CheckedGame.of("game", SavedGame.parse(new TextFile("game", text)));
  }

  private static List<String> shown(CheckedGame game) {
    List<String> lines = new ArrayList<>();
    new Replay(game.start(), game.record(), () -> Style.PLAIN, lines::add).showAll();
    return lines;
  }
}
