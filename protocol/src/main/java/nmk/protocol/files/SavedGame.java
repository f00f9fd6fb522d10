package nmk.protocol.files;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.OptionalInt;
import java.util.regex.Pattern;
import nmk.protocol.files.TextFile.Line;
import nmk.protocol.json.BadMessageException;
import nmk.protocol.json.Codec;
import nmk.protocol.message.GameRecord;
import nmk.protocol.message.Printable;
import nmk.protocol.message.Size;

/** A game in a file: its record as JSON, or one of the formats of other programs. */
public final class SavedGame {
  /** Holds the longest game there is, with clocks, even when an editor has indented it. */
  static final int MAX_BYTES = 4 << 20;

  /** Holds all the games of renju.net about twice. */
  private static final int MAX_COLLECTION_BYTES = 128 << 20;

  /** Other programs would take such a file for one of their own, and fail to read it. */
  private static final Pattern FOREIGN_NAME =
      Pattern.compile("(?is).*\\.(rif|pgn|lib|ren|xml|csv)");

  private SavedGame() {}

  /** Reads any format, whatever the file is called. The moves are not held against the rules. */
  public static GameRecord read(Path path) throws BadFileException {
    return parse(load(path));
  }

  /** The text of a file, within the limit for the kind of saved game that it begins as. */
  public static TextFile load(Path path) throws BadFileException {
    return TextFile.read(path, SavedGame::limit);
  }

  public static TextFile load(String name, InputStream in) throws BadFileException {
    return TextFile.read(name, in, SavedGame::limit);
  }

  private static int limit(TextFile start) {
    return GameFormat.of(start).filter(GameFormat::holdsManyGames).isPresent()
        ? MAX_COLLECTION_BYTES
        : MAX_BYTES;
  }

  /** Whether the text begins as a saved game does. It may still be refused. */
  public static boolean isIn(TextFile file) {
    return GameFormat.of(file).isPresent();
  }

  public static GameRecord parse(TextFile file) throws BadFileException {
    return parse(file, Size.GOMOKU, OptionalInt.empty());
  }

  /**
   * Reads one game of a text that may hold several.
   *
   * @param board for a string of moves that names none
   * @param number which game: its id in a RIF, and otherwise its place, from 1
   */
  public static GameRecord parse(TextFile file, Size board, OptionalInt number)
      throws BadFileException {
    GameFormat format = GameFormat.of(file).orElseThrow(() -> noGame(file));
    if (!format.holdsManyGames() && number.orElse(1) != 1) {
      throw file.error("there is no game " + number.getAsInt() + "; this file holds only one");
    }
    return switch (format) {
      case JSON -> parseJson(oneOfTheLines(file, number));
      case PSQ -> PsqFile.parse(file);
      case SGF -> SgfFile.parse(file, number);
      case RIF -> RifFile.parse(file, number);
      case MOVES -> MoveString.parse(file, board);
    };
  }

  /** The page exports a tournament with a whole game on each line. */
  private static TextFile oneOfTheLines(TextFile file, OptionalInt number) throws BadFileException {
    List<String> lines =
        file.text().lines().map(String::strip).filter(line -> !line.isEmpty()).toList();
    boolean several =
        lines.size() > 1
            && lines.stream().allMatch(line -> line.startsWith("{") && line.endsWith("}"));
    List<String> games = several ? lines : List.of(file.text());
    if (several && number.isEmpty()) {
      throw severalGames(file, games.size(), "its place", "1");
    }
    int place = number.orElse(1);
    if (place < 1 || place > games.size()) {
      throw file.error(
          "there is no game "
              + place
              + "; this file holds "
              + (several ? games.size() : "only one"));
    }
    return new TextFile(file.name(), games.get(place - 1));
  }

  private static GameRecord parseJson(TextFile file) throws BadFileException {
    try {
      return Codec.readGame(file.text());
    } catch (BadMessageException e) {
      throw file.error("this is not a saved game. " + e.getMessage());
    }
  }

  private static BadFileException noGame(TextFile file) {
    List<Line> lines = file.lines();
    return file.error(
        lines.isEmpty() ? 1 : lines.getFirst().number(),
        "expected a saved game (JSON, .psq, SGF, RIF, or moves such as h8i9j10), found "
            + (lines.isEmpty() ? "nothing" : Printable.quote(lines.getFirst().text())));
  }

  static BadFileException severalGames(TextFile file, int games, String key, String example) {
    return file.error(
        "there are %s games in this file; choose one by %s, with #%s after the file's name"
            .formatted(games, key, example));
  }

  /** Writes the format that the name ends in, and otherwise JSON. Replaces only a saved game. */
  public static void write(Path path, GameRecord game) throws BadFileException {
    String name = path.toString();
    String text = format(name, game);
    try {
      WholeFile.replace(Files.exists(path) ? replaceable(path) : path, text.getBytes(UTF_8));
    } catch (IOException e) {
      throw new BadFileException(name, causeOf(e));
    }
  }

  /** What {@link #write} puts in a file of this name. */
  public static String format(String name, GameRecord game) throws BadFileException {
    if (FOREIGN_NAME.matcher(name).matches()) {
      throw new BadFileException(
          name, "nmk does not write that format; use .json, .psq, .sgf or .pos");
    }
    return switch (name.substring(Math.max(0, name.lastIndexOf('.'))).toLowerCase(Locale.ROOT)) {
      case ".psq" -> PsqFile.format(name, game);
      case ".sgf" -> SgfFile.format(name, game);
      case ".pos" -> MoveString.format(name, game);
      default -> Codec.write(withoutSecret(game)) + "\n";
    };
  }

  /** Files get passed around, and a private room's code is all that it takes to enter. */
  private static GameRecord withoutSecret(GameRecord game) {
    return new GameRecord(
        game.settings().hidden() ? null : game.room(),
        game.number(),
        game.setup(),
        game.settings(),
        game.players(),
        game.opening(),
        game.moves(),
        game.taken(),
        game.result());
  }

  /** The file itself, so that a link to it stays a link. */
  private static Path replaceable(Path path) throws BadFileException, IOException {
    if (!Files.isRegularFile(path) || (Files.size(path) > 0 && !holdsAGame(path))) {
      throw new BadFileException(
          path.toString(), "this exists and is not a saved game; choose another name");
    }
    if (!Files.isWritable(path)) {
      throw new AccessDeniedException(path.toString());
    }
    return path.toRealPath();
  }

  private static boolean holdsAGame(Path path) {
    try {
      TextFile file = load(path);
      GameRecord game = parse(file);
      // Variations, comments or a book of openings are more than a game that can be saved again.
      return switch (GameFormat.of(file).orElseThrow()) {
        case JSON, PSQ -> true;
        case SGF -> SgfFile.format(file.name(), game).equals(file.text());
        case MOVES -> MoveString.format(file.name(), game).equals(file.text());
        case RIF -> false;
      };
    } catch (BadFileException _) {
      return false;
    }
  }

  private static String causeOf(IOException failure) {
    if (failure instanceof NoSuchFileException) {
      return "there is no such directory";
    }
    if (failure instanceof AccessDeniedException) {
      return "you have no permission to write this file";
    }
    String reason = failure instanceof FileSystemException f ? f.getReason() : failure.getMessage();
    return "the file cannot be written (" + reason + ")";
  }
}
