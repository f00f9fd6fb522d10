package nmk.protocol.board;

import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import nmk.protocol.message.CardPlay;
import nmk.protocol.message.Cell;
import nmk.protocol.message.Play;

/** The two ways to name a cell. */
public enum Notation {
  /** {@code D1} */
  LETTERS,
  /** {@code r 0 c 3} */
  FROM_ZERO;

  private static final String AXIS = "(row|r|column|col|c)\\s*+(-?\\d++)";
  private static final Pattern AXES = Pattern.compile(AXIS + "[\\s,]*+" + AXIS);
  private static final Pattern LETTERED = Pattern.compile("([a-z]{1,3})(\\d++)");
  private static final Pattern BARE = Pattern.compile("(\\d{1,3})[\\s,]++(\\d{1,3})");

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
  public static Optional<String> doubt(String typed) {
    Matcher bare = BARE.matcher(typed.strip());
    if (!bare.matches()) {
      return Optional.empty();
    }
    int row = number(bare.group(1));
    int col = number(bare.group(2));
    return Optional.of(
        "Two numbers could mean either. Type "
            + FROM_ZERO.spell(new Cell(row, col))
            + " (counted from 0), or a letter and a row from 1, such as "
            + LETTERS.spell(new Cell(Math.max(row - 1, 0), Math.max(col - 1, 0)))
            + ".");
  }

  /** The notation of a text that {@link #parse} accepts. */
  public static Notation of(String cell) {
    return LETTERED.matcher(cell.strip().toLowerCase(Locale.ROOT)).matches() ? LETTERS : FROM_ZERO;
  }

  public String spell(Play play) {
    String cell =
        this == LETTERS
            ? letters(play.col()) + (play.row() + 1)
            : "r " + play.row() + " c " + play.col();
    return play instanceof CardPlay move ? move.card() + " " + cell : cell;
  }

  static String letters(int col) {
    return (col < 26 ? "" : letters(col / 26 - 1)) + (char) ('A' + col % 26);
  }

  /** A number too long for an int is off every board, like any other large one. */
  private static int number(String digits) {
    return (int) Double.parseDouble(digits);
  }
}
