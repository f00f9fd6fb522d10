package nmk.protocol.message;

import java.util.List;
import java.util.Locale;
import java.util.Set;

/**
 * What makes a set-up of Three Trios playable. A grid is rows of {@code C} (a card cell) and {@code
 * X} (a hole).
 */
public final class Layouts {
  public static final int MAX_SIDE = 20;
  public static final List<String> USUAL_GRID = List.of("CCC", "CCC", "CCC");

  private Layouts() {}

  public static int cardCells(List<String> grid) {
    return (int) grid.stream().flatMapToInt(String::chars).filter(cell -> cell == 'C').count();
  }

  public static void checkSides(int rows, int cols) {
    Checks.range("the number of rows", rows, 1, MAX_SIDE);
    Checks.range("the number of columns", cols, 1, MAX_SIDE);
  }

  public static void checkRow(String row, int cols) {
    if (!row.matches("[CXcx]*+")) {
      throw new IllegalArgumentException(
          "a row of the grid has only the letters C and X, not " + Printable.quote(row));
    }
    if (row.length() != cols) {
      throw new IllegalArgumentException(
          "the row "
              + Printable.quote(row)
              + " has "
              + row.length()
              + " letters, but the grid has "
              + cols
              + " columns");
    }
  }

  /** The grid in upper case. */
  public static List<String> checkedGrid(List<String> grid) {
    checkSides(grid.size(), grid.isEmpty() ? 0 : grid.getFirst().length());
    grid.forEach(row -> checkRow(row, grid.getFirst().length()));
    List<String> rows = grid.stream().map(row -> row.toUpperCase(Locale.ROOT)).toList();
    if (cardCells(rows) % 2 == 0) {
      throw new IllegalArgumentException(
          "the grid has an even number of card cells ("
              + cardCells(rows)
              + "), and needs an odd one");
    }
    return rows;
  }

  public static void checkNew(Card card, Set<String> namesSoFar) {
    if (!namesSoFar.add(card.name())) {
      throw new IllegalArgumentException(
          "the name "
              + Printable.quote(card.name())
              + " is repeated: two cards cannot have the same name");
    }
  }

  public static void checkEnough(int cards, List<String> grid) {
    int needed = cardCells(grid) + 1;
    if (cards < needed) {
      throw new IllegalArgumentException(
          "there are too few cards: the grid needs at least "
              + needed
              + ", and the deck has "
              + cards);
    }
  }
}
