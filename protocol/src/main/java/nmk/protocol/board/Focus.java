package nmk.protocol.board;

import nmk.protocol.message.Cell;
import org.jspecify.annotations.Nullable;

/**
 * What a drawing has to show, if it cannot show everything, and what it points out.
 *
 * @param centre the cell to draw around, in place of the last move
 * @param aim the cell that the player is pointing at
 * @param card the name of the card that the player is pointing at, or has chosen
 * @param before the cells that were shown last time
 */
public record Focus(
    @Nullable Cell centre, @Nullable Cell aim, @Nullable String card, @Nullable CellMap before) {
  public static final Focus LAST_MOVE = around(null);

  public static Focus around(@Nullable Cell centre) {
    return new Focus(centre, null, null, null);
  }

  Span rows(@Nullable Cell last, int room, int total) {
    Cell cell = centre == null ? last : centre;
    return Span.around(
        cell == null ? total / 2 : cell.row(), room, total, before == null ? null : before.rows());
  }

  Span cols(@Nullable Cell last, int room, int total) {
    Cell cell = centre == null ? last : centre;
    return Span.around(
        cell == null ? total / 2 : cell.col(), room, total, before == null ? null : before.cols());
  }
}
