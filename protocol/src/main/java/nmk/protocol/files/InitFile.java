package nmk.protocol.files;

import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import nmk.protocol.files.Spreadsheet.Row;
import nmk.protocol.message.Size;

/** The file that gives N, M and K: one to a line, or all three on one line. */
public final class InitFile {
  private InitFile() {}

  /** The size in {@code ./init}, if there is such a file. */
  public static Optional<Size> readDefault() throws BadFileException {
    return readIfPresent(Path.of("init"));
  }

  static Optional<Size> readIfPresent(Path path) throws BadFileException {
    // A broken link was meant to give a size, so it is reported. A directory was not.
    boolean present = Files.exists(path, LinkOption.NOFOLLOW_LINKS) && !Files.isDirectory(path);
    return present ? Optional.of(read(path)) : Optional.empty();
  }

  public static Size read(Path path) throws BadFileException {
    try {
      return parse(TextFile.read(path));
    } catch (BadFileException e) {
      throw new BadFileException(
          String.join(
              System.lineSeparator(),
              "Failure to read data from init file properly",
              e.getMessage(),
              "Program ending"));
    }
  }

  public static Size parse(TextFile file) throws BadFileException {
    List<Row> rows = Spreadsheet.rows(file.lines());
    Sizes sizes = new Sizes();
    int at = 1;
    try {
      for (Row row : rows) {
        at = row.number();
        boolean oneCell = row.cells().size() == 1;
        String text = oneCell ? row.cells().getFirst() : row.text();
        List<String> words = oneCell ? Sizes.words(text) : row.cells();
        // Any other mixture is doubtful: "3,5" above "3" may hold a decimal comma.
        boolean allOnThisLine =
            rows.size() == 1 || (row.equals(rows.getFirst()) && words.size() == 3);
        (allOnThisLine ? words : List.of(text)).forEach(sizes::add);
      }
      if (rows.size() > 1) {
        at++;
      }
      return sizes.size();
    } catch (IllegalArgumentException e) {
      throw file.error(at, String.valueOf(e.getMessage()));
    }
  }
}
