package nmk.server.ai.nmk.board;

import java.util.Arrays;
import java.util.List;
import nmk.protocol.message.Cell;
import nmk.protocol.message.Rules;
import nmk.protocol.message.Size;
import nmk.server.game.nmk.Fouls;
import nmk.server.game.nmk.Position;
import org.jspecify.annotations.Nullable;

/**
 * The stones of a position in one array, inside a wall, so that a walk along a line needs no bounds
 * test. A cell is an index into that array. Side 0 is X.
 */
public final class Grid {
  public static final int EMPTY = Fouls.EMPTY;
  public static final int WALL = Fouls.WALL;
  public static final int DIRECTIONS = 4;

  /** No move: this index is always in the wall. */
  public static final int NO_CELL = 0;

  private final Size size;
  private final Rules rules;
  private final boolean caro;
  private final int sight;
  private final @Nullable Fouls fouls;
  private final int stride;
  private final int[] steps;
  private final byte[] stones;
  private final long[] tracks;

  public Grid(Position position) {
    size = position.size();
    rules = position.rules();
    caro = rules.isCaro();
    sight = rules.isFree() ? size.k() - 1 : size.k();
    stride = size.cols() + 1;
    steps = new int[] {1, stride, stride + 1, stride - 1};
    stones = new byte[(size.rows() + 2) * stride + 1];
    Arrays.fill(stones, (byte) WALL);
    fouls = rules.isRenju() ? new Fouls(stones, stride) : null;
    tracks = new long[stones.length];
    List<String> rows = position.rows();
    for (int row = 0; row < size.rows(); row++) {
      for (int col = 0; col < size.cols(); col++) {
        int cell = (row + 1) * stride + col + 1;
        set(cell, "XO.".indexOf(rows.get(row).charAt(col)));
        int[] numbers = {row, col, size.rows() + col - row, row + col};
        for (int direction = 0; direction < DIRECTIONS; direction++) {
          int track = direction * linesAcross() + numbers[direction];
          tracks[cell] |= (long) track << (Character.SIZE * direction);
        }
      }
    }
  }

  public int k() {
    return size.k();
  }

  /** Differs between any two games. */
  int game() {
    return (lineRule() << 25) | (size.rows() << 17) | (size.cols() << 9) | (size.k() << 1);
  }

  /** From 0 to 3, and differs between rules under which other lines win. */
  int lineRule() {
    return Rules.ALL.indexOf(rules);
  }

  boolean wins(int run, int side) {
    return run == k() || (run > k() && rules.longerLineWins(side == 0));
  }

  public boolean isCaro() {
    return caro;
  }

  /** Whether some empty cells may be forbidden to that side. */
  public boolean hasFouls(int side) {
    return fouls != null && side == 0;
  }

  public boolean isForbidden(int side, int emptyCell) {
    return fouls != null && side == 0 && fouls.at(emptyCell) != null;
  }

  /** How far along a line a stone matters. To see what stands past a line takes one cell more. */
  int sight() {
    return sight;
  }

  public int area() {
    return size.rows() * size.cols();
  }

  /** No direction has more lines than this. */
  int linesAcross() {
    return size.rows() + size.cols();
  }

  /** The number of tracks: the rows, the columns and the diagonals, each from edge to edge. */
  public int tracks() {
    return DIRECTIONS * linesAcross();
  }

  /** The four tracks through a cell, for {@link #along}. */
  public long tracksThrough(int cell) {
    return tracks[cell];
  }

  /** One of four numbers that a long holds, 16 bits for each direction. */
  public static int along(long four, int direction) {
    return (char) (four >>> (Character.SIZE * direction));
  }

  /** One more than the highest index. */
  public int length() {
    return stones.length;
  }

  public int step(int direction) {
    return steps[direction];
  }

  /** A side, {@link #EMPTY} or {@link #WALL}. */
  public int at(int cell) {
    return stones[cell];
  }

  public void set(int cell, int content) {
    stones[cell] = (byte) content;
  }

  /** The first cell after this one that does not hold a stone of the side. */
  public int pastRun(int cell, int step, int side) {
    int next = cell + step;
    while (stones[next] == side) {
      next += step;
    }
    return next;
  }

  /** The number of steps across and down between a cell and the centre. */
  public double offCentre(int cell) {
    Cell at = toCell(cell);
    return Math.abs(at.row() - (size.rows() - 1) / 2.0)
        + Math.abs(at.col() - (size.cols() - 1) / 2.0);
  }

  public Cell toCell(int cell) {
    return new Cell(cell / stride - 1, cell % stride - 1);
  }

  public int index(Cell cell) {
    return (cell.row() + 1) * stride + cell.col() + 1;
  }
}
