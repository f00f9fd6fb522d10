package nmk.protocol.board;

import java.util.ArrayList;
import java.util.List;
import nmk.protocol.board.Style.Ink;

/**
 * The names of the rows and columns around a board whose cells are {@code pitch} characters apart.
 *
 * @param both whether both notations are shown, and not only the player's own
 */
record Labels(Style style, boolean both, int rows, int cols, int pitch) {
  private static final int RIGHT_MARGIN = "  r 99".length();

  /** The columns that the labels take, on both sides together. */
  int width() {
    return left() + (both && style.labels() ? RIGHT_MARGIN : 0);
  }

  /** The lines that the labels take, above and below together. */
  int height() {
    return top() + (both ? lines(Notation.FROM_ZERO) : 0);
  }

  int left() {
    return !style.labels() ? 0 : rows < 100 && first() == Notation.LETTERS ? 4 : 5;
  }

  int top() {
    return lines(first());
  }

  List<String> above(Span shown) {
    return columns(first(), shown);
  }

  List<String> below(Span shown) {
    return both ? columns(Notation.FROM_ZERO, shown) : List.of();
  }

  /** The cells of a row between its labels. */
  String around(String cells, int row) {
    String name = first() == Notation.LETTERS ? String.valueOf(row + 1) : "r" + row;
    String second = both && style.labels() ? style.paint("  r " + row, Ink.FAINT) : "";
    return margin(name) + cells + second;
  }

  /** A line of the board that has no label. */
  String beside(String cells) {
    return margin("") + cells;
  }

  private Notation first() {
    return both ? Notation.LETTERS : style.notation();
  }

  /** Where the cells are too narrow for two characters, a label is written downwards. */
  private int lines(Notation notation) {
    return !style.labels() ? 0 : pitch == 2 ? name(notation, cols - 1).length() : 1;
  }

  private List<String> columns(Notation notation, Span shown) {
    List<String> lines = new ArrayList<>();
    for (int left = lines(notation); left > 0; left--) {
      boolean titled = left == 1 && notation == Notation.FROM_ZERO;
      StringBuilder line = new StringBuilder(margin(titled ? "c" : ""));
      for (int col = shown.from(); col < shown.to(); col++) {
        line.append(placed(name(notation, col), left));
      }
      String text = line.toString().stripTrailing();
      lines.add(notation == first() ? text : style.paint(text, Ink.FAINT));
    }
    return lines;
  }

  /** The part of a name that stands over its column, on the line that is so many from the end. */
  private String placed(String name, int fromTheEnd) {
    if (pitch == 2) {
      return " " + (name.length() < fromTheEnd ? ' ' : name.charAt(name.length() - fromTheEnd));
    }
    int indent = pitch <= 4 ? 2 - name.length() : (pitch - 1) / 2;
    return Padding.padded(" ".repeat(indent) + name, pitch);
  }

  private static String name(Notation notation, int col) {
    return notation == Notation.LETTERS ? Notation.letters(col) : String.valueOf(col);
  }

  private String margin(String label) {
    return style.labels() ? " ".repeat(left() - 2 - label.length()) + label + "  " : "";
  }
}
