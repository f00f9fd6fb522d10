package nmk.server.cli.replay;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import com.code_intelligence.jazzer.junit.FuzzTest;
import java.io.ByteArrayInputStream;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.Stream;
import nmk.protocol.board.Style;
import nmk.protocol.files.BadFileException;
import nmk.protocol.files.CardFile;
import nmk.protocol.files.GridFile;
import nmk.protocol.files.InitFile;
import nmk.protocol.files.MatrixFile;
import nmk.protocol.files.SavedGame;
import nmk.protocol.files.TextFile;
import nmk.protocol.json.Codec;
import nmk.protocol.message.GameRecord;
import nmk.protocol.message.Printable;
import nmk.protocol.message.Size;
import nmk.protocol.text.Replay;
import nmk.server.ai.arena.OpeningsFile;
import nmk.server.game.nmk.Position;
import nmk.server.saved.CheckedGame;
import nmk.server.support.SampleGames;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.provider.MethodSource;

@Tag("fuzz")
class FilesFuzzTest {
  private interface Parser<T> {
    T parse(TextFile file) throws BadFileException;
  }

  static Stream<byte[]> seeds() {
    return Stream.of(
            "6\n7 # columns\n\n4\n",
            "\uFEFF15-15-5",
            "[[2,2,0],\n [2,1.0,0],\n [2,1,\"1\"]]",
            "220\n2;1;0\n2 1 1\n",
            "\"Owl\";7;3;A;2;\n;;;\nFox,1,9,4,10\n",
            "1,3\nC,C,C\n",
            "0,0, 1,0, -1,3\nh8i9\n",
            "7,7 6,8\n",
            "9-9-5 renju\n1. e5 e6 2. f5 0-1",
            "(;GM[4]SZ[9:6]RU[4]PB[a\\]]RE[B+R]AB[aa:ba]AW[cc]PL[W];W[dd](;B[ee];W[])(;B[ff]))(;B[aa])",
            "<?xml version='1.0'?><database><rule id='1' category='1'/><player id='2' name='A&amp;'/>"
                + "<game id='2' rule='1' black='2' bresult='0.5'><move>h8 i9</move></game></database>",
            SampleGames.WON_PSQ,
            SampleGames.WON_JSON,
            SampleGames.RESIGNED_JSON)
        .map(text -> text.getBytes(UTF_8));
  }

  @MethodSource("seeds")
  @FuzzTest
  void aFileIsReadOrRefusedWithAMessage(byte[] bytes) throws BadFileException {
    TextFile file;
    try {
      file = TextFile.read("file", new ByteArrayInputStream(bytes));
    } catch (BadFileException notText) {
      return;
    }
    read(file, InitFile::parse);
    read(file, text -> Arrays.deepToString(MatrixFile.parse(text)));
    read(file, text -> CardFile.parse(text, List.of("C")));
    read(file, GridFile::parse);
    read(file, text -> OpeningsFile.parse(text, Position.empty(Size.GOMOKU), false));
    attempt(file, text -> SavedGame.parse(text, Size.GOMOKU, OptionalInt.of(2)));
    Optional<GameRecord> saved = read(file, SavedGame::parse);
    if (saved.isPresent()) {
      assertEquals(saved.get(), SavedGame.parse(new TextFile("file", Codec.write(saved.get()))));
      Optional<CheckedGame> checked = attempt(file, text -> CheckedGame.of("file", saved.get()));
      if (checked.isPresent()) {
        replay(checked.get());
        keepsItsMoves(file, checked.get().record());
      }
    }
  }

  private static void keepsItsMoves(TextFile file, GameRecord game) throws BadFileException {
    for (String name : List.of("game.psq", "game.sgf", "game.pos")) {
      Optional<String> written = attempt(file, _ -> SavedGame.format(name, game));
      if (written.isPresent()) {
        assertEquals(plays(game), plays(SavedGame.parse(new TextFile(name, written.get()))));
      }
    }
  }

  private static List<?> plays(GameRecord game) {
    return game.moves().stream().map(move -> move.effect().play()).toList();
  }

  /** Blank lines and another system's line ends must change nothing. */
  private static <T> Optional<T> read(TextFile file, Parser<T> parser) {
    Optional<T> result = attempt(file, parser);
    String resaved = "\r\n" + file.text().replaceAll("\r\n|\r|\n", "\r\n") + "\r\n";
    assertEquals(result, attempt(new TextFile("file", resaved), parser));
    return result;
  }

  private static <T> Optional<T> attempt(TextFile file, Parser<T> parser) {
    try {
      return Optional.of(parser.parse(file));
    } catch (BadFileException e) {
      isPrintable(e.getMessage());
      assertFalse(e.getMessage().length() > 400, e.getMessage());
      return Optional.empty();
    }
  }

  private static void replay(CheckedGame game) {
    Replay replay =
        new Replay(game.start(), game.record(), () -> Style.TELNET, FilesFuzzTest::isPrintable);
    replay.begin();
    replay.typed(String.valueOf(game.record().moves().size()));
  }

  private static void isPrintable(String line) {
    assertEquals(Printable.of(line), line);
  }
}
