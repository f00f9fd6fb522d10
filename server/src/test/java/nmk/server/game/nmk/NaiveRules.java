package nmk.server.game.nmk;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import nmk.protocol.message.Cell;
import nmk.protocol.message.Rules;
import nmk.server.game.nmk.Position.Status;

/** The rules read straight off the whole board, to check the incremental ones against. */
record NaiveRules(List<String> rows, int k, Rules rules, Mark toMove) {
  private static final int[][] STEPS = {{0, 1}, {1, 0}, {1, 1}, {1, -1}};
  private static final int REACH = 101;
  private static final Pattern FIVE = Pattern.compile("[^X]XXXXX[^X]");
  private static final Pattern STRAIGHT_FOUR = Pattern.compile("[^X]\\.XXXX\\.[^X]");

  Status status() {
    if (canFill(Mark.X, 0) || canFill(Mark.O, 0)) {
      return Status.WON;
    }
    long empty = gaps(String.join("", rows));
    if (empty == 0) {
      return Status.FULL;
    }
    boolean alive = canFill(toMove, empty - empty / 2) || canFill(toMove.other(), empty / 2);
    List<Cell> forbidden = forbiddenPoints();
    alive &= forbidden == null || forbidden.size() < empty;
    return alive ? Status.OPEN : Status.DEAD;
  }

  int longestRunThrough(Cell cell) {
    char symbol = at(cell.row(), cell.col());
    int longest = 0;
    for (int[] step : STEPS) {
      String line = line(cell, step);
      String behind = line.substring(0, REACH).replaceAll(symbol + "*$", "");
      String ahead = line.substring(REACH).replaceAll("^" + symbol + "*", "");
      int run = line.length() - behind.length() - ahead.length();
      Mark side = Mark.valueOf("" + symbol);
      char before = behind.charAt(behind.length() - 1);
      boolean wins =
          run == k ? endsAllow(side, before, ahead.charAt(0)) : endsAllow(side, symbol, '.');
      longest = run >= k && !wins ? longest : Math.max(longest, run);
    }
    return longest;
  }

  private boolean endsAllow(Mark side, char before, char after) {
    boolean exact = rules.exact() || rules.isCaro() || (rules.isRenju() && side == Mark.X);
    boolean longer = before == side.symbol() || after == side.symbol();
    boolean blocked = before == side.other().symbol() && after == before;
    return !(exact && longer) && !(rules.isCaro() && blocked);
  }

  List<Cell> forbiddenPoints() {
    if (!rules.isRenju() || toMove != Mark.X) {
      return null;
    }
    List<Cell> points = new ArrayList<>();
    for (int i = 0; i < String.join("", rows).length(); i++) {
      Cell cell = new Cell(i / rows.get(0).length(), i % rows.get(0).length());
      if (at(cell.row(), cell.col()) == '.' && withX(cell).isFoul(cell)) {
        points.add(cell);
      }
    }
    return points;
  }

  private boolean isFoul(Cell stone) {
    if (hasFive(stone)) {
      return false;
    }
    int fours = 0;
    int threes = 0;
    for (int[] step : STEPS) {
      if (around(stone, step, 5).contains("XXXXXX")) {
        return true;
      }
      int fives = 0;
      boolean three = false;
      for (int i = -4; i <= 4; i++) {
        Cell next = new Cell(stone.row() + i * step[0], stone.col() + i * step[1]);
        if (at(next.row(), next.col()) == '.') {
          NaiveRules after = withX(next);
          fives += FIVE.matcher(after.around(stone, step, 5)).find() ? 1 : 0;
          three |=
              after.isStraightFour(stone, step)
                  && after.isStraightFour(next, step)
                  && !after.hasFive(next)
                  && !after.isFoul(next);
        }
      }
      fours += isStraightFour(stone, step) ? 1 : fives;
      threes += three ? 1 : 0;
    }
    return fours >= 2 || threes >= 2;
  }

  private boolean isStraightFour(Cell stone, int[] step) {
    return STRAIGHT_FOUR.matcher(around(stone, step, 5)).find();
  }

  private boolean hasFive(Cell stone) {
    return Stream.of(STEPS).anyMatch(step -> FIVE.matcher(around(stone, step, 5)).find());
  }

  private NaiveRules withX(Cell cell) {
    List<String> marked = new ArrayList<>(rows);
    StringBuilder row = new StringBuilder(rows.get(cell.row()));
    row.setCharAt(cell.col(), 'X');
    marked.set(cell.row(), row.toString());
    return new NaiveRules(marked, k, rules, toMove);
  }

  private String line(Cell cell, int[] step) {
    return around(cell, step, REACH);
  }

  /** So many cells on each side of this one, and itself. */
  private String around(Cell cell, int[] step, int reach) {
    StringBuilder line = new StringBuilder();
    for (int i = -reach; i <= reach; i++) {
      line.append(at(cell.row() + i * step[0], cell.col() + i * step[1]));
    }
    return line.toString();
  }

  private boolean canFill(Mark side, long moves) {
    return windows().stream()
        .filter(framed -> endsAllow(side, framed.charAt(0), framed.charAt(k + 1)))
        .map(framed -> framed.substring(1, k + 1))
        .anyMatch(window -> window.indexOf(side.other().symbol()) < 0 && gaps(window) <= moves);
  }

  /** Each line of K cells, with the cell before it and the one after. */
  private List<String> windows() {
    List<String> windows = new ArrayList<>();
    for (int row = 0; row < rows.size(); row++) {
      for (int col = 0; col < rows.get(0).length(); col++) {
        for (int[] step : STEPS) {
          StringBuilder window = new StringBuilder();
          for (int i = -1; i <= k; i++) {
            window.append(at(row + i * step[0], col + i * step[1]));
          }
          if (!window.substring(1, k + 1).contains("#")) {
            windows.add(window.toString());
          }
        }
      }
    }
    return windows;
  }

  private char at(int row, int col) {
    boolean inside = row >= 0 && row < rows.size() && col >= 0 && col < rows.get(0).length();
    return inside ? rows.get(row).charAt(col) : '#';
  }

  private static long gaps(String cells) {
    return cells.chars().filter(symbol -> symbol == '.').count();
  }
}
