package nmk.protocol.files;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import nmk.protocol.files.Spreadsheet.Row;
import nmk.protocol.files.TextFile.Line;
import nmk.protocol.message.Printable;
import nmk.protocol.message.Size;

/** A board as a matrix of 0 (empty), 1 (X) and 2 (O): {@code [[2,0],[1,1]]}, or rows of digits. */
public final class MatrixFile {
  // Spreadsheets and numeric libraries write 2 as "2", 2.0 or 2.000e+00.
  private static final Pattern VALUE = Pattern.compile("(\"?)([012])(?:\\.0*)?(?:[eE]\\+0+)?\\1");

  private static final Pattern TOKEN = Pattern.compile("[\\[\\],]|[^\\[\\], ]+");
  private static final Pattern SPACE = Pattern.compile(" ");
  private static final Pattern AFTER_A_DIGIT = Pattern.compile("(?<=[0-9])(?!$)");

  /** A bracket, a comma or a value. Its text is empty where there is none. */
  private record Token(int line, String text) {}

  private final TextFile file;
  private final List<int[]> rows = new ArrayList<>();
  private final Deque<Token> tokens = new ArrayDeque<>();

  private MatrixFile(TextFile file) {
    this.file = file;
  }

  /** The rows, all of one length, within the limits of a board. */
  public static int[][] parse(TextFile file) throws BadFileException {
    List<Line> lines = file.lines();
    MatrixFile matrix = new MatrixFile(file);
    if (!lines.isEmpty() && lines.getFirst().text().startsWith("[")) {
      matrix.readBrackets(lines);
    } else {
      matrix.readDigits(Spreadsheet.rows(lines));
    }
    if (matrix.rows.isEmpty()) {
      throw file.error("expected a matrix such as [[2,2,0],[2,1,0],[2,1,1]], found nothing");
    }
    return matrix.rows.toArray(int[][]::new);
  }

  private void readDigits(List<Row> lines) throws BadFileException {
    for (Row line : lines) {
      IntStream.Builder row = IntStream.builder();
      for (String cell : line.cells()) {
        Pattern gap = line.cells().size() > 1 || cell.contains(" ") ? SPACE : AFTER_A_DIGIT;
        for (String value : gap.split(cell, -1)) {
          row.add(valueOf(new Token(line.number(), value)));
        }
      }
      addRow(line.number(), row.build().toArray());
    }
  }

  /** Commas and the outer brackets may be left out, as programs do when they print a matrix. */
  private void readBrackets(List<Line> lines) throws BadFileException {
    for (Line line : lines) {
      for (Matcher token = TOKEN.matcher(line.text()); token.find(); ) {
        tokens.add(new Token(line.number(), token.group()));
      }
    }
    tokens.add(new Token(tokens.getLast().line(), ""));

    take("[");
    boolean nested = take("[");
    do {
      readBracketedRow();
      take(",");
    } while (take("["));
    if (nested && !take("]")) {
      throw expected("\"[\" or \"]\"", tokens.getFirst());
    }
    if (!take("")) {
      throw expected("the end of the matrix", tokens.getFirst());
    }
  }

  private void readBracketedRow() throws BadFileException {
    int line = tokens.getFirst().line();
    IntStream.Builder row = IntStream.builder();
    do {
      row.add(valueOf(tokens.removeFirst()));
      take(",");
      if (tokens.size() == 1) {
        throw expected("\"]\"", tokens.getFirst());
      }
    } while (!take("]"));
    addRow(line, row.build().toArray());
  }

  private boolean take(String text) {
    boolean next = tokens.getFirst().text().equals(text);
    if (next) {
      tokens.removeFirst();
    }
    return next;
  }

  private int valueOf(Token token) throws BadFileException {
    Matcher value = VALUE.matcher(token.text());
    if (!value.matches()) {
      throw expected("0, 1 or 2", token);
    }
    return Integer.parseInt(value.group(2));
  }

  private void addRow(int line, int[] row) throws BadFileException {
    if (rows.size() == Size.MAX_SIDE || row.length > Size.MAX_SIDE) {
      String what = row.length > Size.MAX_SIDE ? " columns" : " rows";
      throw file.error(line, "a board has at most " + Size.MAX_SIDE + what);
    }
    if (!rows.isEmpty() && row.length != rows.getFirst().length) {
      throw file.error(
          line,
          "the rows differ in length: row 1 has %s cells and row %s has %s"
              .formatted(rows.getFirst().length, rows.size() + 1, row.length));
    }
    rows.add(row);
  }

  private BadFileException expected(String wanted, Token found) {
    String text = found.text().isEmpty() ? "nothing" : Printable.quote(found.text());
    return file.error(found.line(), "expected " + wanted + ", found " + text);
  }
}
