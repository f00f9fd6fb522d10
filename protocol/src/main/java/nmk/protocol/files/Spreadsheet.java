package nmk.protocol.files;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import nmk.protocol.files.TextFile.Line;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;

/** Lines as a spreadsheet saves them: cells between commas or semicolons, perhaps in quotes. */
final class Spreadsheet {
  /** An empty row, or the line that tells Excel the separator. */
  private static final Pattern NO_DATA = Pattern.compile("(?:[,; ]|\"\")*+|sep=[,;]?");

  private static final Pattern NO_CSV = Pattern.compile("[^,;\"]*+");

  /** A line and its cells, without the empty ones that pad it at the end. */
  record Row(int number, String text, List<String> cells) {}

  private Spreadsheet() {}

  /** The rows that are not empty. Each has at least one cell. */
  static List<Row> rows(List<Line> lines) {
    return lines.stream()
        .filter(line -> !NO_DATA.matcher(line.text()).matches())
        .map(line -> new Row(line.number(), line.text(), cells(line.text())))
        .filter(row -> !row.cells().isEmpty())
        .toList();
  }

  private static List<String> cells(String text) {
    // So an ordinary init does not wait for the library to load.
    if (NO_CSV.matcher(text).matches()) {
      return List.of(text);
    }
    // Semicolons come from the countries where a comma may be a part of a number.
    CSVFormat format =
        CSVFormat.DEFAULT
            .builder()
            .setDelimiter(text.contains(";") ? ';' : ',')
            .setIgnoreSurroundingSpaces(true)
            .setTrim(true)
            .get();
    try (CSVParser parser = CSVParser.parse(text, format)) {
      List<String> cells = new ArrayList<>();
      parser.forEach(record -> cells.addAll(record.toList()));
      while (!cells.isEmpty() && cells.getLast().isEmpty()) {
        cells.removeLast();
      }
      return List.copyOf(cells);
    } catch (IOException | UncheckedIOException strayQuote) {
      // No spreadsheet wrote this. The file's own reader says what it expected.
      return List.of(text);
    }
  }
}
