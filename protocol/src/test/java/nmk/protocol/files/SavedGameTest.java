package nmk.protocol.files;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.gson.FormattingStyle;
import com.google.gson.GsonBuilder;
import com.google.gson.JsonParser;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayList;
import java.util.List;
import nmk.protocol.json.Codec;
import nmk.protocol.message.Cell;
import nmk.protocol.message.Effect;
import nmk.protocol.message.Event;
import nmk.protocol.message.GameRecord;
import nmk.protocol.message.Play;
import nmk.protocol.message.Player;
import nmk.protocol.message.Result;
import nmk.protocol.message.Settings;
import nmk.protocol.message.Setup;
import nmk.protocol.message.Size;
import nmk.protocol.message.TimeControl;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SavedGameTest {
  private static final Settings TIMED =
      Settings.DEFAULT.timed(new TimeControl(86_400, 3)).startedBy(2);
  private static final GameRecord GOMOKU = game(new Size(6, 9, 5), TIMED, 3);

  @TempDir Path folder;

  @Test
  void theLongestGameReadsBackEvenWhenIndented() throws Exception {
    GameRecord longest = game(new Size(100, 100, 100), TIMED, 10_000);
    Path file = folder.resolve("game.json");
    SavedGame.write(file, longest);
    assertThat(SavedGame.read(file)).isEqualTo(longest);

    FormattingStyle roomy = FormattingStyle.PRETTY.withIndent("    ").withNewline("\r\n");
    String indented =
        new GsonBuilder()
            .setFormattingStyle(roomy)
            .create()
            .toJson(JsonParser.parseString(Files.readString(file)));
    assertThat(SavedGame.read(Files.writeString(file, "\uFEFF" + indented))).isEqualTo(longest);
  }

  @Test
  void aRecordedLineFromTheWireIsASavedGame() throws Exception {
    assertThat(parse(Codec.encode(new Event.Recorded(GOMOKU), "7"))).isEqualTo(GOMOKU);
    assertThatThrownBy(() -> parse(Codec.encode(new Event.Pong(), null)))
        .hasMessage("game: this is not a saved game. The field \"type\" must be \"recorded\".");
  }

  @Test
  void aPrivateRoomsCodeStaysOutOfTheFile() throws Exception {
    Path file = folder.resolve("game");
    SavedGame.write(file, GOMOKU);
    assertThat(file).content().contains("KXQM");
    SavedGame.write(file, game(Size.TIC_TAC_TOE, TIMED.hiding(true), 1));
    assertThat(file).content().doesNotContain("KXQM");
    assertThat(SavedGame.read(file).moves()).hasSize(1);
  }

  @Test
  void jsonIsNotWrittenUnderTheNameOfAnotherFormat() {
    Path file = folder.resolve("game.RIF");
    assertThatThrownBy(() -> SavedGame.write(file, GOMOKU))
        .hasMessageContaining(".json, .psq, .sgf or .pos");
    assertThat(file).doesNotExist();
  }

  @Test
  void psqHasTheWidthFirstAndCountsFromOne() throws Exception {
    Path file = folder.resolve("GAME.PSQ");
    SavedGame.write(file, GOMOKU);
    assertThat(file).hasContent("Piskvorky 9x6, 0:0, 1\n1,1,3100\n2,1,3200\n3,1,3300\n");

    GameRecord read = SavedGame.read(file);
    assertThat(read.setup()).isEqualTo(GOMOKU.setup());
    assertThat(read.settings().first()).isEqualTo(2);
    assertThat(plays(read)).isEqualTo(plays(GOMOKU));
  }

  @Test
  void psqRefusesAnyOtherKAndWritesNothing() {
    assertThatThrownBy(
            () -> SavedGame.write(folder.resolve("a.psq"), game(Size.TIC_TAC_TOE, TIMED, 1)))
        .hasMessageEndingWith("a.psq: .psq holds only five in a row; save this game as .json");
    assertThat(folder).isEmptyDirectory();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "2,1,40\n3,4,0\n",
        "2,1\n3,4",
        "2, 1, 40 \r\n\r\n3 , 4,\r\n-1\r\n",
        "2,1,40\n3,4,0\n5row.zip\npbrain-b.exe\n0\n1,Freestyle15\n"
      })
  void whatFollowsThePsqMovesIsNoMove(String body) throws Exception {
    assertThat(plays(parse("Piskvorky 15x15, 11:11, 0\n" + body)))
        .containsExactly(new Cell(0, 1), new Cell(3, 2));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          1,1,0/2,x,0       | line 3: expected a move such as 8,8,0, found "2,x,0"
          1,1,0/2;2;0       | line 3: expected a move such as 8,8,0, found "2;2;0"
          1,1,0/2,          | line 3: expected a move such as 8,8,0, found "2,"
          1,1,0/oops/2,2,0  | line 3: expected a move such as 8,8,0, found "oops"
          0,1,0             | line 2: expected a cell from 1,1 to 9,6, found "0,1,0"
          9,7,0             | line 2: expected a cell from 1,1 to 9,6, found "9,7,0"
          """)
  void aDamagedPsqMoveIsNamed(String lines, String message) {
    assertThatThrownBy(() -> parse("Piskvorky 9x6, 0:0, 0\n" + lines.replace('/', '\n')))
        .hasMessage("game " + message);
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "3 3 3", "Piskvorky 4x4, 0:0, 0", "Piskvorky 101x20, 0:0, 0"})
  void aFileWithoutAUsableHeadingIsRefused(String text) {
    assertThatThrownBy(() -> parse(text)).hasMessageStartingWith("game line 1: expected a ");
  }

  @Test
  void onlyASavedGameOrAnEmptyFileIsReplaced() throws Exception {
    Path other = Files.writeString(folder.resolve("package.json"), "{\"name\":\"mine\"}");
    for (Path path : List.of(other, folder)) {
      assertThatThrownBy(() -> SavedGame.write(path, GOMOKU))
          .hasMessageEndingWith("this exists and is not a saved game; choose another name");
    }
    assertThat(other).hasContent("{\"name\":\"mine\"}");

    Path empty = Files.createFile(folder.resolve("empty"));
    SavedGame.write(empty, GOMOKU);
    assertThat(SavedGame.read(empty)).isEqualTo(GOMOKU);
    assertThat(folder.toFile().list()).containsExactlyInAnyOrder("package.json", "empty");
  }

  @Test
  @DisabledOnOs(OS.WINDOWS)
  void aReplacedFileKeepsItsLinksAndPermissions() throws Exception {
    Path file = Files.createFile(folder.resolve("game"));
    Files.setPosixFilePermissions(file, PosixFilePermissions.fromString("rw-------"));
    Path link = Files.createSymbolicLink(folder.resolve("link"), file);
    SavedGame.write(link, GOMOKU);
    assertThat(link).isSymbolicLink();
    assertThat(SavedGame.read(file)).isEqualTo(GOMOKU);
    assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(file)))
        .isEqualTo("rw-------");
  }

  @Test
  void aMissingDirectoryIsNamedAsTheCause() {
    assertThatThrownBy(() -> SavedGame.write(folder.resolve("no/game.json"), GOMOKU))
        .hasMessageEndingWith("game.json: there is no such directory");
  }

  @Test
  void aNameInAWindowsCodePageDoesNotKeepAPsqFromBeingRead() throws Exception {
    String text = "Piskvorky 15x15, 0:0, 0\r\n8,8,0\r\nМозг\r\nbrain.exe\r\n-1\r\n";
    GameRecord game =
        SavedGame.read(
            Files.write(folder.resolve("a.psq"), text.getBytes(Charset.forName("windows-1251"))));
    assertThat(plays(game)).containsExactly(new Cell(7, 7));
    assertThat(game.players().getLast().name()).isEqualTo("brain.exe");
  }

  @Test
  void sgfHasTheColumnFirstAndGivesBlackToX() throws Exception {
    Path file = folder.resolve("game.SGF");
    SavedGame.write(file, GOMOKU);
    assertThat(file)
        .content(UTF_8)
        .isEqualTo(
            "(;FF[4]GM[4]CA[UTF-8]SZ[9:6]RU[Freestyle]PB[Bo]PW[Zoë]RE[W+R]\n;B[aa];W[ba];B[ca])\n");
    assertThat(SavedGame.read(file).setup()).isEqualTo(GOMOKU.setup());
    assertThat(plays(SavedGame.read(file))).isEqualTo(plays(GOMOKU));
  }

  @Test
  void aStringOfMovesNamesItsBoardUnlessThatIsTheUsualOne() throws Exception {
    Path file = folder.resolve("game.pos");
    SavedGame.write(file, game(Size.GOMOKU, TIMED, 2));
    assertThat(file).hasContent("a1b1");
    GameRecord longest = game(new Size(100, 100, 100), TIMED, 10_000);
    SavedGame.write(file, longest);
    assertThat(file).content().startsWith("100-100-100\na1b1").endsWith("cv100\n");
    assertThat(plays(SavedGame.read(file))).isEqualTo(plays(longest));
  }

  @ParameterizedTest
  @ValueSource(strings = {"(;GM[4];B[hh]C[my notes](;W[hi])(;W[ii]))", "h8i9\nh7i6\n", "3-3-3\n"})
  void aFileWithMoreThanSaveWritesIsNotReplaced(String text) throws Exception {
    Path file = folder.resolve("game.sgf");
    SavedGame.write(file, GOMOKU);
    SavedGame.write(file, GOMOKU);
    Files.writeString(file, text);
    assertThatThrownBy(() -> SavedGame.write(file, GOMOKU)).hasMessageContaining("this exists");
    assertThat(file).hasContent(text);
  }

  @Test
  void onlyAFileOfManyGamesMayBeLargerThanFourMiB() throws Exception {
    String room = " ".repeat(SavedGame.MAX_BYTES);
    Path file = Files.writeString(folder.resolve("large"), "(;B[hh])" + room);
    assertThat(SavedGame.read(file).moves()).hasSize(1);
    Files.writeString(file, "h8" + room);
    assertThatThrownBy(() -> SavedGame.read(file)).hasMessageEndingWith("limit of 4 MiB");
  }

  private static GameRecord parse(String text) throws BadFileException {
    return SavedGame.parse(new TextFile("game", text));
  }

  private static List<Play> plays(GameRecord game) {
    return game.moves().stream().map(move -> move.effect().play()).toList();
  }

  /** Seat 2 starts, and the cells fill in reading order. Each move costs its clock a little. */
  private static GameRecord game(Size size, Settings settings, int length) {
    List<Event.Moved> moves = new ArrayList<>();
    long[] clocks = {86_400_000, 86_400_000};
    for (int i = 0; i < length; i++) {
      int seat = 2 - i % 2;
      clocks[seat - 1] -= 100L * (i % 10 + 1);
      Effect mark = new Effect.Marked(i / size.cols(), i % size.cols(), seat == 2 ? "X" : "O");
      moves.add(new Event.Moved(i + 1, seat, mark, 3 - seat, List.of(clocks[0], clocks[1])));
    }
    List<Player> players = List.of(new Player(1, "Zoë", "O", true), new Player(2, "Bo", "X", true));
    Result result = Result.of(1, Result.Reason.RESIGN);
    return new GameRecord(
        "KXQM", 1, new Setup.Nmk(size), settings, players, null, moves, null, result);
  }
}
