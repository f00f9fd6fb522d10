package nmk.protocol.text;

import static java.util.Objects.requireNonNullElse;

import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import java.util.function.IntFunction;
import java.util.stream.Stream;
import nmk.protocol.message.Cell;
import nmk.protocol.text.Style.Ink;
import org.jspecify.annotations.Nullable;

/** Draws a board of X and O, with rules between the cells if the window has room for them. */
public final class Grid {
  /** The row number on the left and the "r 99" on the right. */
  private static final int MARGINS = 11;

  /** Both sets of column labels, the line that tells the move, and the prompt. */
  private static final int OTHER_LINES = 4;

  private final List<String> board;
  private final Style style;
  private final @Nullable Cell last;
  private final List<Cell> line;
  private final int cols;

  Grid(List<String> board, Style style, @Nullable Cell last, List<Cell> line) {
    this.board = board;
    this.style = style;
    this.last = last;
    this.line = line;
    this.cols = board.getFirst().length();
  }

  /** The grid alone, from rows of {@code .XO}. */
  public static List<String> plain(List<String> board) {
    return new Grid(board, Style.PLAIN, null, List.of()).draw(null);
  }

  /** If not all columns fit, those around {@code focus} are drawn, or around the last move. */
  List<String> draw(@Nullable Cell focus) {
    int room = style.width() - MARGINS;
    if (4 * cols <= room && 2 * board.size() - 1 + OTHER_LINES <= style.height()) {
      return draw(4, 0, cols);
    }
    if (3 * cols <= room) {
      return draw(3, 0, cols);
    }
    int shown = Math.min(cols, Math.max(1, room / 2));
    Cell centre = focus != null ? focus : requireNonNullElse(last, new Cell(0, cols / 2));
    int from = Math.min(Math.max(centre.col(), shown / 2) - shown / 2, cols - shown);
    List<String> lines = draw(2, from, from + shown);
    if (shown < cols) {
      lines.add("The board is wider than the window. To look around a cell, type: board A1");
    }
    return lines;
  }

  private List<String> draw(int pitch, int from, int to) {
    List<String> lines = new ArrayList<>();
    lines.addAll(columnLabels("", Notation::letters, pitch, from, to));
    for (int row = 0; row < board.size(); row++) {
      if (pitch == 4 && row > 0) {
        lines.add(margin("") + style.paint("---" + "+---".repeat(cols - 1), Ink.FAINT));
      }
      StringJoiner cells = new StringJoiner(pitch == 4 ? style.paint("|", Ink.FAINT) : "");
      for (int col = from; col < to; col++) {
        cells.add(cell(row, col, pitch));
      }
      String fromZero = style.labels() ? style.paint("  r " + row, Ink.FAINT) : "";
      lines.add((margin(String.valueOf(row + 1)) + cells + fromZero).stripTrailing());
    }
    for (String labels : columnLabels("c", String::valueOf, pitch, from, to)) {
      lines.add(style.paint(labels, Ink.FAINT));
    }
    return lines;
  }

  private String cell(int row, int col, int pitch) {
    char symbol = board.get(row).charAt(col);
    if (symbol != 'X' && symbol != 'O') {
      return pitch == 4 ? "   " : pitch == 3 ? " . " : " .";
    }
    boolean winning = style.marks() && line.stream().anyMatch(cell -> isAt(cell, row, col));
    boolean latest = style.marks() && last != null && isAt(last, row, col);
    String frame = winning ? "**" : latest ? (pitch == 2 ? "> " : "[]") : "  ";
    String text = frame.substring(0, 1) + symbol + (pitch == 2 ? "" : frame.substring(1));
    String painted = style.paint(text, symbol == 'X' ? Ink.RED : Ink.BLUE);
    return winning ? style.invert(painted) : painted;
  }

  private static boolean isAt(Cell cell, int row, int col) {
    return cell.row() == row && cell.col() == col;
  }

  /** Where the cells are too narrow for two characters, a label is written downwards. */
  private List<String> columnLabels(
      String title, IntFunction<String> label, int pitch, int from, int to) {
    if (!style.labels()) {
      return List.of();
    }
    StringBuilder upper = new StringBuilder(margin(""));
    StringBuilder lower = new StringBuilder(margin(title));
    for (int col = from; col < to; col++) {
      String text = label.apply(col);
      String wide = text.length() == 1 ? " " + text : text;
      upper.append(' ').append(pitch == 2 ? wide.charAt(0) : ' ');
      lower.append(pitch == 2 ? " " + wide.charAt(1) : wide + " ".repeat(pitch - 2));
    }
    return Stream.of(upper, lower)
        .map(labels -> labels.toString().stripTrailing())
        .filter(labels -> !labels.isEmpty())
        .toList();
  }

  private String margin(String label) {
    int digits = board.size() < 100 ? 2 : 3;
    return style.labels() ? " ".repeat(digits - label.length()) + label + "  " : "";
  }
}
