package nmk.server.game.nmk;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import nmk.protocol.message.Cell;
import nmk.protocol.message.Size;
import nmk.server.game.nmk.Fouls.Foul;
import org.jspecify.annotations.Nullable;

/**
 * The points where X may not play under renju. A move updates which cells near it are suspect, and
 * only those are ever examined, so empty parts of the board cost next to nothing.
 */
final class ForbiddenPoints {
  private static final int REACH = 4;

  private final int stride;
  private final byte[] stones;
  private final BitSet suspects;
  private final Fouls fouls;

  private ForbiddenPoints(int stride, byte[] stones, BitSet suspects) {
    this.stride = stride;
    this.stones = stones;
    this.suspects = suspects;
    fouls = new Fouls(stones, stride);
  }

  static ForbiddenPoints onEmpty(Size size) {
    int stride = size.cols() + 1;
    byte[] stones = new byte[(size.rows() + 2) * stride + 1];
    Arrays.fill(stones, Fouls.WALL);
    for (int row = 1; row <= size.rows(); row++) {
      Arrays.fill(stones, row * stride + 1, (row + 1) * stride, Fouls.EMPTY);
    }
    return new ForbiddenPoints(stride, stones, new BitSet());
  }

  ForbiddenPoints copy() {
    return new ForbiddenPoints(stride, stones.clone(), (BitSet) suspects.clone());
  }

  void put(Cell cell, Mark mark) {
    int centre = index(cell);
    stones[centre] = mark == Mark.X ? Fouls.X : mark == Mark.O ? Fouls.O : Fouls.EMPTY;
    examine(centre);
    for (Direction direction : Direction.values()) {
      int step = direction.rowStep * stride + direction.colStep;
      examineAlong(centre, step);
      examineAlong(centre, -step);
    }
  }

  private void examineAlong(int centre, int step) {
    for (int i = 1; i <= REACH && stones[centre + i * step] != Fouls.WALL; i++) {
      examine(centre + i * step);
    }
  }

  private void examine(int cell) {
    suspects.set(cell, stones[cell] == Fouls.EMPTY && fouls.isSuspect(cell));
  }

  /** The cell must be empty. */
  @Nullable Foul foulAt(Cell cell) {
    return fouls.at(index(cell));
  }

  /** In reading order. */
  List<Cell> all() {
    List<Cell> points = new ArrayList<>();
    for (int cell = suspects.nextSetBit(0); cell >= 0; cell = suspects.nextSetBit(cell + 1)) {
      if (fouls.at(cell) != null) {
        points.add(new Cell(cell / stride - 1, cell % stride - 1));
      }
    }
    return points;
  }

  boolean areAllOf(int emptyCells) {
    return suspects.cardinality() == emptyCells && all().size() == emptyCells;
  }

  private int index(Cell cell) {
    return (cell.row() + 1) * stride + cell.col() + 1;
  }
}
