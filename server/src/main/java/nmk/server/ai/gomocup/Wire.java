package nmk.server.ai.gomocup;

import java.io.IOException;
import java.io.Reader;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import nmk.protocol.message.Cell;
import nmk.protocol.message.Rules;
import org.jspecify.annotations.Nullable;

/** How the protocol writes things. */
final class Wire {
  static final int K = 5;
  static final int OWN_STONE = 1;
  static final int OTHER_STONE = 2;

  /** The answer to {@code SWAP2BOARD} that takes X. */
  static final String SWAP = "SWAP";

  /** Comes before a move that the engine makes only if the manager answers {@code PLAY}. */
  static final String SUGGEST = "SUGGEST";

  /** The values of {@code INFO rule}. It is a mask: 1 is exactly five, 4 renju and 8 caro. */
  static final Map<Rules, Integer> RULES =
      Map.of(Rules.FREE, 0, Rules.EXACT, 1, Rules.RENJU, 4, Rules.CARO, 9);

  private static final int MAX_LINE = 1000;
  private static final Pattern CELL = Pattern.compile("(-?\\d+)\\s*,\\s*(-?\\d+)");

  private Wire() {}

  /** The column comes first. */
  static String spell(Cell cell) {
    return cell.col() + "," + cell.row();
  }

  static String spell(List<Cell> cells) {
    return cells.stream().map(Wire::spell).collect(Collectors.joining(" "));
  }

  /** Cells with spaces between them. It is empty if the text is anything else. */
  static List<Cell> cells(String text) {
    return CELL.matcher(text).replaceAll("").isBlank()
        ? CELL.matcher(text).results().flatMap(xy -> cell(xy.group()).stream()).toList()
        : List.of();
  }

  static Optional<Cell> cell(String text) {
    Matcher xy = CELL.matcher(text.strip());
    return xy.matches()
        ? Optional.of(new Cell(coordinate(xy.group(2)), coordinate(xy.group(1))))
        : Optional.empty();
  }

  /** A number too large for an int is still a move, off every board. The cast saturates. */
  private static int coordinate(String digits) {
    return (int) Double.parseDouble(digits);
  }

  /** The next line that is not blank, cut short if it is very long, or null at the end. */
  static @Nullable String readLine(Reader in) throws IOException {
    StringBuilder line = new StringBuilder();
    for (int next = in.read(); next >= 0; next = in.read()) {
      if ((next == '\n' || next == '\r') && !line.isEmpty()) {
        break;
      }
      if (line.isEmpty() ? !Character.isWhitespace(next) : line.length() < MAX_LINE) {
        line.append((char) next);
      }
    }
    return line.isEmpty() ? null : line.toString().strip();
  }

  /** In capitals. */
  static String firstWord(String line) {
    return line.split("\\s", 2)[0].toUpperCase(Locale.ROOT);
  }

  static String afterFirstWord(String line) {
    return line.replaceFirst("\\S*\\s*", "");
  }
}
