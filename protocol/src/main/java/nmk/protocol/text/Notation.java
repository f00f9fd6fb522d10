package nmk.protocol.text;

import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import nmk.protocol.message.CardPlay;
import nmk.protocol.message.Cell;
import nmk.protocol.message.Play;

/** The two ways to name a cell: {@code r 0 c 3} and {@code D1}. */
public final class Notation {
  private static final String AXIS = "(row|r|column|col|c)\\s*+(-?\\d++)";
  private static final Pattern AXES = Pattern.compile(AXIS + "[\\s,]*+" + AXIS);
  private static final Pattern LETTERED = Pattern.compile("([a-z]{1,3})(\\d++)");
  private static final Pattern BARE = Pattern.compile("(\\d{1,3})[\\s,]++(\\d{1,3})");

  private Notation() {}

  /** The cell that the text names, whether or not it is on the board. */
  public static Optional<Cell> parse(String typed) {
    String text = typed.strip().toLowerCase(Locale.ROOT);
    Matcher axes = AXES.matcher(text);
    if (axes.matches() && axes.group(1).charAt(0) != axes.group(3).charAt(0)) {
      int first = number(axes.group(2));
      int second = number(axes.group(4));
      return Optional.of(text.startsWith("r") ? new Cell(first, second) : new Cell(second, first));
    }
    Matcher lettered = LETTERED.matcher(text);
    if (lettered.matches()) {
      int col = lettered.group(1).chars().reduce(0, (sum, letter) -> sum * 26 + letter - 'a' + 1);
      return Optional.of(new Cell(number(lettered.group(2)) - 1, col - 1));
    }
    return Optional.empty();
  }

  /** What to tell somebody who typed two bare numbers, which could be meant either way. */
  static Optional<String> doubt(String typed) {
    Matcher bare = BARE.matcher(typed.strip());
    if (!bare.matches()) {
      return Optional.empty();
    }
    int row = number(bare.group(1));
    int col = number(bare.group(2));
    return Optional.of(
        "Two numbers could mean either. Type "
            + spell(new Cell(row, col))
            + " (counted from 0), or a letter and a row from 1, such as "
            + lettered(new Cell(Math.max(row - 1, 0), Math.max(col - 1, 0)))
            + ".");
  }

  public static String spell(Play play) {
    return (play instanceof CardPlay move ? move.card() + " " : "")
        + "r "
        + play.row()
        + " c "
        + play.col();
  }

  public static String lettered(Cell cell) {
    return letters(cell.col()) + (cell.row() + 1);
  }

  static String letters(int col) {
    return (col < 26 ? "" : letters(col / 26 - 1)) + (char) ('A' + col % 26);
  }

  /** A number too long for an int is off every board, like any other large one. */
  private static int number(String digits) {
    return (int) Double.parseDouble(digits);
  }
}
