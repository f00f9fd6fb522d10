package nmk.protocol.board;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import nmk.protocol.board.Style.Ink;
import nmk.protocol.message.Cell;
import org.jspecify.annotations.Nullable;

/** Draws a board of X and O, in the roomiest way that fits. If none does, it draws a part. */
public final class Grid {
  // The characters from one column to the next.
  private static final int RULED = 4;
  private static final int SPACED = 3;
  private static final int TIGHT = 2;

  private final List<String> board;
  private final Style style;
  private final @Nullable Cell last;
  private final List<Cell> line;
  private final Set<Cell> forbidden;
  private final int rows;
  private final int cols;

  /**
   * {@code board} has rows of {@code .XO}, and {@code line} is the one that has won. A {@code
   * forbidden} cell is shown as {@code #}.
   */
  public Grid(
      List<String> board, Style style, @Nullable Cell last, List<Cell> line, List<Cell> forbidden) {
    this.forbidden = Set.copyOf(forbidden);
    this.board = board;
    this.style = style;
    this.last = last;
    this.line = line;
    this.rows = board.size();
    this.cols = board.getFirst().length();
  }

  public Drawing draw(Focus focus) {
    // Only a full screen is short enough of room to give up the other notation's labels.
    boolean both = !style.isFullScreen();
    for (Labels labels : List.of(labels(true, RULED), labels(true, SPACED), labels(true, TIGHT))) {
      if (rowsThatFit(labels) >= rows && colsThatFit(labels) >= cols) {
        return draw(labels, focus);
      }
    }
    Labels spaced = labels(both, SPACED);
    return draw(colsThatFit(spaced) >= cols ? spaced : labels(both, TIGHT), focus);
  }

  private Labels labels(boolean both, int pitch) {
    return new Labels(style, both, rows, cols, pitch);
  }

  private int rowsThatFit(Labels labels) {
    int room = style.height() - labels.height();
    return labels.pitch() == RULED ? Math.ceilDiv(room, 2) : room;
  }

  private int colsThatFit(Labels labels) {
    return (style.width() - labels.width()) / labels.pitch();
  }

  private Drawing draw(Labels labels, Focus focus) {
    int pitch = labels.pitch();
    Span down = focus.rows(last, rowsThatFit(labels), rows);
    Span across = focus.cols(last, colsThatFit(labels), cols);
    String bar = pitch == RULED ? style.paint("|", Ink.FAINT) : "";
    List<String> lines = new ArrayList<>(labels.above(across));
    for (int row = down.from(); row < down.to(); row++) {
      if (pitch == RULED && row > 0) {
        lines.add(labels.beside(style.paint("---" + "+---".repeat(cols - 1), Ink.FAINT)));
      }
      StringBuilder cells = new StringBuilder();
      for (int col = across.from(); col < across.to(); col++) {
        cells.append(col > 0 ? bar : "").append(cell(row, col, pitch, focus.aim()));
      }
      lines.add(labels.around(cells.toString(), row).stripTrailing());
    }
    lines.addAll(labels.below(across));
    return new Drawing(
        lines,
        labels.width() + pitch * across.size(),
        new CellMap(labels.left(), labels.top(), pitch, pitch == RULED ? 2 : 1, down, across),
        List.of(),
        rows * cols - down.size() * across.size(),
        RULED - pitch + (labels.both() ? 0 : RULED));
  }

  private String cell(int row, int col, int pitch, @Nullable Cell aim) {
    char symbol = board.get(row).charAt(col);
    boolean empty = symbol != 'X' && symbol != 'O';
    boolean foul = empty && !forbidden.isEmpty() && forbidden.contains(new Cell(row, col));
    if (isAt(aim, row, col)) {
      return style.paint(framed(foul ? '#' : empty ? '+' : symbol, "()", pitch), Ink.INVERSE);
    }
    if (foul) {
      return style.paint(framed('#', "  ", pitch), Ink.FAINT);
    }
    if (empty) {
      return pitch == RULED ? "   " : pitch == SPACED ? " . " : " .";
    }
    boolean winning = style.isTerminal() && line.contains(new Cell(row, col));
    boolean latest = style.isTerminal() && isAt(last, row, col);
    String frame = winning ? "**" : latest ? (pitch == TIGHT ? "> " : "[]") : "  ";
    String painted = style.paint(framed(symbol, frame, pitch), Ink.of(symbol));
    return winning ? style.paint(painted, Ink.INVERSE) : painted;
  }

  private static String framed(char symbol, String frame, int pitch) {
    return frame.substring(0, 1) + symbol + (pitch == TIGHT ? "" : frame.substring(1));
  }

  private static boolean isAt(@Nullable Cell cell, int row, int col) {
    return cell != null && cell.row() == row && cell.col() == col;
  }
}
