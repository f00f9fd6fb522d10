package nmk.server.ai.nmk;

import java.util.Arrays;
import nmk.protocol.message.Cell;
import nmk.protocol.message.Size;
import nmk.server.game.nmk.Position;

/**
 * The stones of a position in one array, inside a wall, so that a walk along a line needs no bounds
 * test. A cell is an index into that array. Side 0 is whoever was to move in the position.
 */
final class Grid {
  static final int EMPTY = 2;
  static final int WALL = 3;
  static final int DIRECTIONS = 4;

  /** No move: this index is always in the wall. */
  static final int NO_CELL = 0;

  private final Size size;
  private final int stride;
  private final int[] steps;
  private final byte[] stones;

  Grid(Position position) {
    size = position.size();
    stride = size.cols() + 1;
    steps = new int[] {1, stride, stride + 1, stride - 1};
    stones = new byte[(size.rows() + 2) * stride + 1];
    Arrays.fill(stones, (byte) WALL);
    char mover = position.toMove().symbol();
    char waiter = position.toMove().other().symbol();
    int start = stride + 1;
    for (String row : position.rows()) {
      for (int col = 0; col < row.length(); col++) {
        char symbol = row.charAt(col);
        set(start + col, symbol == mover ? 0 : symbol == waiter ? 1 : EMPTY);
      }
      start += stride;
    }
  }

  int k() {
    return size.k();
  }

  int area() {
    return size.rows() * size.cols();
  }

  /** One more than the highest index. */
  int length() {
    return stones.length;
  }

  int step(int direction) {
    return steps[direction];
  }

  /** A side, {@link #EMPTY} or {@link #WALL}. */
  int at(int cell) {
    return stones[cell];
  }

  void set(int cell, int content) {
    stones[cell] = (byte) content;
  }

  /** The first cell after this one that does not hold a stone of the side. */
  int pastRun(int cell, int step, int side) {
    int next = cell + step;
    while (stones[next] == side) {
      next += step;
    }
    return next;
  }

  /** The number of steps across and down between a cell and the centre. */
  double offCentre(int cell) {
    return Math.abs(row(cell) - (size.rows() - 1) / 2.0)
        + Math.abs(col(cell) - (size.cols() - 1) / 2.0);
  }

  Cell toCell(int cell) {
    return new Cell(row(cell), col(cell));
  }

  private int row(int cell) {
    return cell / stride - 1;
  }

  private int col(int cell) {
    return cell % stride - 1;
  }
}
