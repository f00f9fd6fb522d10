package nmk.protocol.files;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import nmk.protocol.files.Spreadsheet.Row;
import nmk.protocol.message.Layouts;
import nmk.protocol.message.Printable;

/** A grid of Three Trios: a line {@code ROWS COLS}, then the rows. */
public final class GridFile {
  /** The grids that come with the program. */
  public static final List<String> SHIPPED = List.of("bridge", "checkerboard", "diamond", "field");

  private static final Pattern SIDES = Pattern.compile("(\\d{1,9}) (\\d{1,9})");

  private GridFile() {}

  /** Reads that file or, if there is none, the shipped grid of that name. */
  public static List<String> read(Path path) throws BadFileException {
    String name = path.toString();
    return SHIPPED.contains(name) && !Files.exists(path)
        ? shipped(name)
        : parse(TextFile.read(path));
  }

  public static List<String> shipped(String name) {
    try (InputStream in = GridFile.class.getResourceAsStream("grids/" + name + ".txt")) {
      return parse(TextFile.read(name, requireNonNull(in)));
    } catch (IOException | BadFileException e) {
      throw new IllegalStateException(e);
    }
  }

  public static List<String> parse(TextFile file) throws BadFileException {
    List<Row> lines = Spreadsheet.rows(file.linesOfWords());
    Row header = lines.isEmpty() ? new Row(1, "", List.of()) : lines.getFirst();
    Matcher sides = SIDES.matcher(String.join(" ", header.cells()));
    if (!sides.matches()) {
      throw file.error(
          header.number(),
          "expected the numbers of rows and columns, such as 3 3, found "
              + Printable.quote(header.text()));
    }
    int rows = Integer.parseInt(sides.group(1));
    int cols = Integer.parseInt(sides.group(2));
    List<String> grid = new ArrayList<>();
    int at = header.number();
    try {
      Layouts.checkSides(rows, cols);
      for (Row line : lines.subList(1, lines.size())) {
        at = line.number();
        if (grid.size() == rows) {
          throw file.error(at, "there are more rows than the " + rows + " declared");
        }
        String letters = String.join("", line.cells());
        Layouts.checkRow(letters, cols);
        grid.add(letters);
      }
      if (grid.size() < rows) {
        throw file.error(
            at,
            "the file ends after " + grid.size() + " rows, fewer than the " + rows + " declared");
      }
      at = header.number();
      return Layouts.checkedGrid(grid);
    } catch (IllegalArgumentException e) {
      throw file.error(at, String.valueOf(e.getMessage()));
    }
  }
}
