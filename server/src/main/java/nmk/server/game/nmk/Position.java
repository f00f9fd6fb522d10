package nmk.server.game.nmk;

import static nmk.server.game.nmk.Mark.EMPTY;
import static nmk.server.game.nmk.Mark.O;
import static nmk.server.game.nmk.Mark.X;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import nmk.protocol.message.Cell;
import nmk.protocol.message.Rules;
import nmk.protocol.message.Size;
import nmk.server.game.nmk.Fouls.Foul;
import org.jspecify.annotations.Nullable;

/**
 * A board, the side to move and the moves that led here. A move, its undo and the status cost O(K).
 *
 * <p>A window is K cells in a line, and is open to a side while it holds none of the other's marks.
 * The position counts each side's open windows by how full they are, which answers both "is there a
 * line?" and "can there still be one?". It stores nothing for each window, so it takes about a byte
 * a cell.
 *
 * <p>Under some rules the two cells past its ends can close a window too: an own mark on either,
 * where a longer run does not win, and in caro an opposing mark on both.
 */
public final class Position {
  /** Where the game stands. Play may go on past {@code DEAD}: it is the room that stops there. */
  public enum Status {
    OPEN,
    WON,
    FULL,
    DEAD
  }

  private static final Direction[] DIRECTIONS = Direction.values();

  private final Size size;
  private final Rules rules;
  private final @Nullable ForbiddenPoints forbidden;
  private final byte[] cells;
  private final int[] openToX;
  private final int[] openToO;
  private char[] moves = new char[10];
  private int ply;
  private int emptyCells;
  private Mark toMove = X;

  private Position(
      Size size,
      Rules rules,
      @Nullable ForbiddenPoints forbidden,
      byte[] cells,
      int[] openToX,
      int[] openToO) {
    this.size = size;
    this.rules = rules;
    this.forbidden = forbidden;
    this.cells = cells;
    this.openToX = openToX;
    this.openToO = openToO;
  }

  public static Position empty(Size size) {
    return empty(size, Rules.FREE);
  }

  public static Position empty(Size size, Rules rules) {
    rules.check(size);
    int k = size.k();
    int startsDown = Math.max(0, size.rows() - k + 1);
    int startsAcross = Math.max(0, size.cols() - k + 1);
    int[] open = new int[k + 1];
    open[0] = size.rows() * startsAcross + size.cols() * startsDown + 2 * startsDown * startsAcross;
    Position position =
        new Position(
            size,
            rules.withoutSwap2(),
            rules.isRenju() ? ForbiddenPoints.onEmpty(size) : null,
            new byte[size.rows() * size.cols()],
            open,
            open.clone());
    position.emptyCells = position.cells.length;
    return position;
  }

  public static Position of(Size size, int[][] matrix) {
    return of(size, matrix, Rules.FREE);
  }

  /**
   * A matrix of 0 (empty), 1 (X) and 2 (O), which need not be reachable in play. The side with
   * fewer marks is to move, X if they are equal.
   */
  public static Position of(Size size, int[][] matrix, Rules rules) {
    if (matrix.length != size.rows()
        || Arrays.stream(matrix).anyMatch(row -> row.length != size.cols())) {
      throw new IllegalArgumentException("the matrix does not fit the board " + size);
    }
    Position position = empty(size, rules);
    int leadOfX = 0;
    for (int row = 0; row < size.rows(); row++) {
      for (int col = 0; col < size.cols(); col++) {
        Mark mark = Mark.of(matrix[row][col]);
        if (mark != EMPTY) {
          position.put(new Cell(row, col), mark);
          leadOfX += mark == X ? 1 : -1;
        }
      }
    }
    position.toMove = leadOfX > 0 ? O : X;
    return position;
  }

  public Position copy() {
    Position copy =
        new Position(
            size,
            rules,
            forbidden == null ? null : forbidden.copy(),
            cells.clone(),
            openToX.clone(),
            openToO.clone());
    copy.moves = moves.clone();
    copy.ply = ply;
    copy.emptyCells = emptyCells;
    copy.toMove = toMove;
    return copy;
  }

  public Size size() {
    return size;
  }

  /** They never have swap2: a position knows no seats. */
  public Rules rules() {
    return rules;
  }

  /** Why the side to move may not play on this empty cell, if it may not. */
  public @Nullable Foul foulAt(Cell cell) {
    return forbidden == null || toMove != X ? null : forbidden.foulAt(cell);
  }

  /** The empty cells on which X may not play. Null unless X is to move under renju. */
  public @Nullable List<Cell> forbiddenPoints() {
    return forbidden == null || toMove != X ? null : forbidden.all();
  }

  /** The number of moves that can be undone. */
  public int ply() {
    return ply;
  }

  public int stones() {
    return cells.length - emptyCells;
  }

  public Mark toMove() {
    return toMove;
  }

  public boolean contains(Cell cell) {
    return cell.row() >= 0
        && cell.row() < size.rows()
        && cell.col() >= 0
        && cell.col() < size.cols();
  }

  public Mark at(Cell cell) {
    return Mark.of(cells[index(cell)]);
  }

  public Cell lastMove() {
    if (ply == 0) {
      throw new IllegalStateException("no move has been made");
    }
    return move(ply);
  }

  /** The move with this number, from 1. */
  public Cell move(int number) {
    return new Cell(moves[number - 1] / size.cols(), moves[number - 1] % size.cols());
  }

  /** Marks an empty cell for the side to move, even if that is a foul. */
  public void play(Cell cell) {
    if (at(cell) != EMPTY) {
      throw new IllegalArgumentException(cell + " is taken");
    }
    if (ply == moves.length) {
      moves = Arrays.copyOf(moves, 2 * ply);
    }
    moves[ply++] = (char) index(cell);
    put(cell, toMove);
    toMove = toMove.other();
  }

  public void undo() {
    put(lastMove(), EMPTY);
    ply--;
    toMove = toMove.other();
  }

  public Status status() {
    if (hasLine(X) || hasLine(O)) {
      return Status.WON;
    }
    if (isFull()) {
      return Status.FULL;
    }
    return (canStillWin(X) || canStillWin(O)) && !hasOnlyFouls() ? Status.OPEN : Status.DEAD;
  }

  /** Whether the side to move has empty cells, and may play on none. */
  public boolean hasOnlyFouls() {
    return forbidden != null && toMove == X && !isFull() && forbidden.areAllOf(emptyCells);
  }

  public boolean hasLine(Mark side) {
    return openTo(side)[size.k()] > 0;
  }

  /** Whether that side, which has no line yet, would get one by marking this empty cell. */
  public boolean wouldWin(Mark side, Cell cell) {
    Position after = copy();
    after.put(cell, side);
    return after.hasLine(side);
  }

  public boolean isFull() {
    return emptyCells == 0;
  }

  /**
   * The longest run of one mark through a marked cell, in reading order. A run of K or more that
   * does not win is passed over.
   */
  public List<Cell> longestRunThrough(Cell cell) {
    List<Cell> longest = new ArrayList<>();
    for (Direction direction : DIRECTIONS) {
      int behind = runFrom(cell, direction, -1);
      int ahead = runFrom(cell, direction, 1);
      int length = behind + 1 + ahead;
      int before = numberAt(direction.from(cell, -behind - 1));
      int after = numberAt(direction.from(cell, ahead + 1));
      boolean wins =
          length == size.k()
              ? !isClosedByEnds(at(cell), before, after)
              : rules.longerLineWins(at(cell) == X);
      if (length > longest.size() && (length < size.k() || wins)) {
        longest.clear();
        for (int steps = -behind; steps <= ahead; steps++) {
          longest.add(direction.from(cell, steps));
        }
      }
    }
    return List.copyOf(longest);
  }

  /** A string of {@code .XO} for each row. */
  public List<String> rows() {
    List<String> rows = new ArrayList<>(size.rows());
    char[] symbols = new char[size.cols()];
    for (int start = 0; start < cells.length; start += symbols.length) {
      for (int col = 0; col < symbols.length; col++) {
        symbols[col] = Mark.of(cells[start + col]).symbol();
      }
      rows.add(new String(symbols));
    }
    return List.copyOf(rows);
  }

  /** Whether some window is open to the side, and needs no more marks than it has moves left. */
  boolean canStillWin(Mark side) {
    int movesLeft = (emptyCells + (side == toMove ? 1 : 0)) / 2;
    int[] open = openTo(side);
    for (int marks = Math.max(0, size.k() - movesLeft); marks < open.length; marks++) {
      if (open[marks] > 0) {
        return true;
      }
    }
    return false;
  }

  private int runFrom(Cell cell, Direction direction, int sign) {
    int limit = direction.stepsToEdge(cell, sign, size.rows(), size.cols());
    int run = 0;
    while (run < limit && at(direction.from(cell, sign * (run + 1))) == at(cell)) {
      run++;
    }
    return run;
  }

  private void put(Cell cell, Mark mark) {
    Mark side = mark == EMPTY ? at(cell) : mark;
    int change = mark == EMPTY ? -1 : 1;
    cells[index(cell)] = (byte) EMPTY.number();
    for (Direction direction : DIRECTIONS) {
      if (rules.isFree()) {
        recount(cell, direction, side, change);
      } else {
        recountWithEnds(cell, direction, side, change);
      }
    }
    if (forbidden != null) {
      forbidden.put(cell, mark);
    }
    cells[index(cell)] = (byte) mark.number();
    emptyCells -= change;
  }

  /**
   * Slides a window along a line through an empty cell, and counts what the side's mark there would
   * do to it. With a {@code change} of -1, counts it back.
   */
  private void recount(Cell cell, Direction direction, Mark side, int change) {
    int k = size.k();
    int toStart = direction.stepsToEdge(cell, -1, size.rows(), size.cols());
    int toEnd = direction.stepsToEdge(cell, 1, size.rows(), size.cols());
    int step = direction.rowStep * size.cols() + direction.colStep;
    int origin = index(cell);
    int from = -Math.min(k - 1, toStart);
    int own = side.number();
    int other = side.other().number();
    int[] openToOwn = openTo(side);
    int[] openToOther = openTo(side.other());
    int owns = 0;
    int others = 0;
    for (int head = from; head <= Math.min(k - 1, toEnd); head++) {
      owns += oneIf(cells[origin + head * step], own);
      others += oneIf(cells[origin + head * step], other);
      int tail = head - k + 1;
      if (tail >= from) {
        int ownChange = change * oneIf(others, 0);
        openToOwn[owns] -= ownChange;
        openToOwn[owns + 1] += ownChange;
        openToOther[others] -= change * oneIf(owns, 0);
        owns -= oneIf(cells[origin + tail * step], own);
        others -= oneIf(cells[origin + tail * step], other);
      }
    }
  }

  /** The same where the cell may also lie just past an end of the window, and so close it. */
  private void recountWithEnds(Cell cell, Direction direction, Mark side, int change) {
    int k = size.k();
    int toStart = direction.stepsToEdge(cell, -1, size.rows(), size.cols());
    int toEnd = direction.stepsToEdge(cell, 1, size.rows(), size.cols());
    int step = direction.rowStep * size.cols() + direction.colStep;
    int origin = index(cell);
    int from = -Math.min(k, toStart);
    int[] marks = new int[Mark.COUNT];
    for (int head = from; head <= Math.min(k, toEnd); head++) {
      marks[cells[origin + head * step]]++;
      int tail = head - k + 1;
      if (tail >= from) {
        int before = tail > -toStart ? cells[origin + (tail - 1) * step] : 0;
        int after = head < toEnd ? cells[origin + (head + 1) * step] : 0;
        int inside = tail <= 0 && head >= 0 ? 1 : 0;
        count(marks, before, after, -change);
        marks[side.number()] += inside;
        count(
            marks, tail == 1 ? side.number() : before, head == -1 ? side.number() : after, change);
        marks[side.number()] -= inside;
        marks[cells[origin + tail * step]]--;
      }
    }
  }

  /** Counts a window with so many of each mark for each side that it is open to. */
  private void count(int[] marks, int before, int after, int change) {
    if (marks[O.number()] == 0 && !isClosedByEnds(X, before, after)) {
      openToX[marks[X.number()]] += change;
    }
    if (marks[X.number()] == 0 && !isClosedByEnds(O, before, after)) {
      openToO[marks[O.number()]] += change;
    }
  }

  private boolean isClosedByEnds(Mark side, int before, int after) {
    return ((before == side.number() || after == side.number()) && !rules.longerLineWins(side == X))
        || (before == after && before == side.other().number() && rules.isCaro());
  }

  /** The edge counts as an empty cell. */
  private int numberAt(Cell cell) {
    return contains(cell) ? cells[index(cell)] : 0;
  }

  /** Whether two small numbers are equal, without a branch: no processor can predict a board. */
  private static int oneIf(int number, int wanted) {
    return ((number ^ wanted) - 1) >>> 31;
  }

  private int[] openTo(Mark side) {
    return switch (side) {
      case X -> openToX;
      case O -> openToO;
      case EMPTY -> throw new IllegalArgumentException("EMPTY is not a side");
    };
  }

  private int index(Cell cell) {
    if (!contains(cell)) {
      throw new IllegalArgumentException(cell + " is off the board " + size);
    }
    return cell.row() * size.cols() + cell.col();
  }
}
