package nmk.server.ai.proof;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import nmk.protocol.message.Cell;
import nmk.protocol.message.Size;
import nmk.server.game.nmk.Direction;
import nmk.server.game.nmk.Mark;
import nmk.server.game.nmk.Position;

/** Gives each empty cell of a position a bit, and reads windows and symmetries in those bits. */
final class Layout {
  static final int MAX_CELLS = Long.SIZE;

  private final Position position;
  private final Size size;
  private final Map<Cell, Long> bits = new LinkedHashMap<>();

  /** For a position of at most {@link #MAX_CELLS} empty cells. */
  Layout(Position position) {
    this.position = position;
    this.size = position.size();
    emptyCells(position).forEach(cell -> bits.put(cell, 1L << bits.size()));
  }

  /** In reading order. It stops at one more than a layout holds. */
  static List<Cell> emptyCells(Position position) {
    return cells(position.size())
        .filter(cell -> position.at(cell) == Mark.EMPTY)
        .limit(MAX_CELLS + 1)
        .toList();
  }

  /** Whether what stands beside a line decides if it wins, which windows cannot express. */
  static boolean mayStoneHurt(Position position) {
    Size size = position.size();
    return position.rules().variants() != null
        || (position.rules().exact() && size.k() < Math.max(size.rows(), size.cols()));
  }

  /** Zero for a cell that is not empty. */
  long bit(Cell cell) {
    return bits.getOrDefault(cell, 0L);
  }

  Windows windows(Mark side) {
    LongStream.Builder masks = LongStream.builder();
    cells(size)
        .forEach(start -> {
          for (Direction direction : Direction.values()) {
            addIfLive(masks, side, start, direction);
          }
        });
    return new Windows(masks.build().distinct().toArray());
  }

  /** Those that take empty cells to empty cells. Each node checks them against its windows. */
  List<Symmetry> symmetries() {
    UnaryOperator<Cell> flip = cell -> new Cell(size.rows() - 1 - cell.row(), cell.col());
    UnaryOperator<Cell> mirror = cell -> new Cell(cell.row(), size.cols() - 1 - cell.col());
    UnaryOperator<Cell> transpose = cell -> new Cell(cell.col(), cell.row());
    List<UnaryOperator<Cell>> maps = new ArrayList<>(List.of(UnaryOperator.identity()));
    for (UnaryOperator<Cell> next : List.of(flip, mirror, transpose)) {
      List.copyOf(maps).forEach(map -> maps.add(cell -> next.apply(map.apply(cell))));
    }
    return maps.stream()
        .skip(1)
        .map(map -> bits.keySet().stream().map(map).mapToLong(this::bit).toArray())
        .filter(images -> Arrays.stream(images).allMatch(image -> image != 0))
        .map(Symmetry::new)
        .toList();
  }

  private void addIfLive(LongStream.Builder masks, Mark side, Cell start, Direction direction) {
    long lacking = 0;
    // From the far end, which is the one that may be off the board.
    for (int i = size.k() - 1; i >= 0; i--) {
      Cell cell = direction.from(start, i);
      if (!position.contains(cell) || position.at(cell) == side.other()) {
        return;
      }
      lacking |= bit(cell);
    }
    masks.add(lacking);
  }

  private static Stream<Cell> cells(Size size) {
    return IntStream.range(0, size.rows() * size.cols())
        .mapToObj(index -> new Cell(index / size.cols(), index % size.cols()));
  }
}
