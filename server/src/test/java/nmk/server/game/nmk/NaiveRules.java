package nmk.server.game.nmk;

import java.util.ArrayList;
import java.util.List;
import nmk.protocol.message.Cell;
import nmk.server.game.nmk.Position.Status;

/** The rules read straight off the whole board, to check the incremental ones against. */
record NaiveRules(List<String> rows, int k, boolean exact, Mark toMove) {
  private static final int[][] STEPS = {{0, 1}, {1, 0}, {1, 1}, {1, -1}};

  Status status() {
    if (canFill(Mark.X, 0) || canFill(Mark.O, 0)) {
      return Status.WON;
    }
    long empty = gaps(String.join("", rows));
    if (empty == 0) {
      return Status.FULL;
    }
    boolean alive = canFill(toMove, empty - empty / 2) || canFill(toMove.other(), empty / 2);
    return alive ? Status.OPEN : Status.DEAD;
  }

  int longestRunThrough(Cell cell) {
    char symbol = at(cell.row(), cell.col());
    int longest = 0;
    for (int[] step : STEPS) {
      int run = 1;
      for (int sign : new int[] {-1, 1}) {
        for (int i = sign;
            at(cell.row() + i * step[0], cell.col() + i * step[1]) == symbol;
            i += sign) {
          run++;
        }
      }
      longest = exact && run > k ? longest : Math.max(longest, run);
    }
    return longest;
  }

  private boolean canFill(Mark side, long moves) {
    return windows().stream()
        .filter(framed ->
            !exact || (framed.charAt(0) != side.symbol() && framed.charAt(k + 1) != side.symbol()))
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
