package nmk.protocol.files;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Locale;
import java.util.regex.Pattern;
import nmk.protocol.json.BadMessageException;
import nmk.protocol.json.Codec;
import nmk.protocol.message.GameRecord;

/** A game in a file: its record as JSON, or Piskvork's {@code .psq}. */
public final class SavedGame {
  /** Holds the longest game there is, with clocks, even when an editor has indented it. */
  static final int MAX_BYTES = 4 << 20;

  /** Other programs would take such a file for one of their own, and fail to read it. */
  private static final Pattern FOREIGN_NAME =
      Pattern.compile("(?is).*\\.(sgf|rif|pgn|lib|pos|ren|xml|csv)");

  private SavedGame() {}

  /** Reads either format, whatever the file is called. The moves are not held against the rules. */
  public static GameRecord read(Path path) throws BadFileException {
    return parse(TextFile.read(path, MAX_BYTES));
  }

  public static GameRecord parse(TextFile file) throws BadFileException {
    if (!file.text().stripLeading().startsWith("{")) {
      return PsqFile.parse(file);
    }
    try {
      return Codec.readGame(file.text());
    } catch (BadMessageException e) {
      throw file.error("this is not a saved game. " + e.getMessage());
    }
  }

  /** Writes {@code .psq} if the name ends so, and otherwise JSON. Replaces only a saved game. */
  public static void write(Path path, GameRecord game) throws BadFileException {
    String name = path.toString();
    if (FOREIGN_NAME.matcher(name).matches()) {
      throw new BadFileException(name, "nmk does not write that format; use .json or .psq");
    }
    String text =
        isPsq(name) ? PsqFile.format(name, game) : Codec.write(withoutSecret(game)) + "\n";
    try {
      WholeFile.replace(Files.exists(path) ? replaceable(path) : path, text.getBytes(UTF_8));
    } catch (IOException e) {
      throw new BadFileException(name, causeOf(e));
    }
  }

  private static boolean isPsq(String name) {
    return name.toLowerCase(Locale.ROOT).endsWith(".psq");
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
      read(path);
      return true;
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
