package nmk.server.saved;

import java.io.File;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.OptionalInt;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import nmk.protocol.files.BadFileException;

/** An argument such as {@code games.rif#7:12}, cut before the number at its end if it has one. */
public record Suffixed(String name, OptionalInt number) {
  private static final Pattern PLY = Pattern.compile("(.+):(-?\\d{1,9})");
  private static final Pattern GAME = Pattern.compile("(.+)#(\\d{1,9})");

  /** Cuts off {@code :PLY}. */
  public static Suffixed ply(String argument) {
    return cut(PLY, argument);
  }

  /** Cuts off {@code #NUMBER}, which picks one of a file's games. */
  public static Suffixed game(String argument) {
    return cut(GAME, argument);
  }

  private static Suffixed cut(Pattern form, String argument) {
    Matcher parts = form.matcher(argument);
    // A file's own name may end so, as "game 12:30" does.
    return parts.matches() && !new File(argument).exists()
        ? new Suffixed(parts.group(1), OptionalInt.of(Integer.parseInt(parts.group(2))))
        : new Suffixed(argument, OptionalInt.empty());
  }

  public Path path() throws BadFileException {
    try {
      return Path.of(name);
    } catch (InvalidPathException e) {
      throw new BadFileException(name, "this cannot be a file's name (" + e.getReason() + ")");
    }
  }

  /** The number as a ply from 0 to {@code most}. A refusal says that the game "can {@code use}". */
  public int plyUpTo(int most, int usual, String use) throws BadFileException {
    int ply = number.orElse(usual);
    if (ply < 0 || ply > most) {
      throw new BadFileException(
          name, "this game can " + use + " after 0 to " + most + " moves, not after " + ply);
    }
    return ply;
  }
}
