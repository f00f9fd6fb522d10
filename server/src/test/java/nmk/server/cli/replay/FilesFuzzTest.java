package nmk.server.cli.replay;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import com.code_intelligence.jazzer.junit.FuzzTest;
import java.io.ByteArrayInputStream;
import java.util.Arrays;
import java.util.Optional;
import java.util.stream.Stream;
import nmk.protocol.board.Style;
import nmk.protocol.files.BadFileException;
import nmk.protocol.files.InitFile;
import nmk.protocol.files.MatrixFile;
import nmk.protocol.files.SavedGame;
import nmk.protocol.files.TextFile;
import nmk.protocol.json.Codec;
import nmk.protocol.message.GameRecord;
import nmk.protocol.message.Printable;
import nmk.protocol.text.Replay;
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
    Optional<GameRecord> saved = read(file, SavedGame::parse);
    if (saved.isPresent()) {
      assertEquals(saved.get(), SavedGame.parse(new TextFile("file", Codec.write(saved.get()))));
      attempt(file, text -> CheckedGame.of("file", saved.get())).ifPresent(FilesFuzzTest::replay);
    }
  }

  /** Blank lines and another system's line ends must change nothing. */
  private static <T> Optional<T> read(TextFile file, Parser<T> parser) {
    Optional<T> result = attempt(file, parser);
    String resaved = "\r\n" + file.text().replace("\n", "\r\n") + "\r\n";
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
