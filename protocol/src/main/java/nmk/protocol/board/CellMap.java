package nmk.protocol.board;

import java.util.Optional;
import nmk.protocol.message.Cell;

/** Where the cells of a table lie in a drawing, in characters from its top left corner. */
public record CellMap(int left, int top, int cellWidth, int cellHeight, Span rows, Span cols) {
  public Optional<Cell> at(int x, int y) {
    return Optional.of(
            new Cell(
                rows.from() + Math.floorDiv(y - top, cellHeight),
                cols.from() + Math.floorDiv(x - left, cellWidth)))
        .filter(this::shows);
  }

  public boolean shows(Cell cell) {
    return rows.contains(cell.row()) && cols.contains(cell.col());
  }
}
