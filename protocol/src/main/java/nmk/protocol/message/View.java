package nmk.protocol.message;

import java.util.ArrayList;
import java.util.List;

/** A position, as it is drawn. */
@Tagged("game")
public sealed interface View {
  /** A string for each row, with a character for each cell. */
  List<String> board();

  /** The view once a move has had this effect. */
  View after(Effect effect);

  record Nmk(@Flat Size size, List<String> board) implements View {
    @Override
    public View after(Effect effect) {
      Effect.Marked mark = (Effect.Marked) effect;
      return new Nmk(size, painted(board, List.of(mark.play()), mark.symbol()));
    }
  }

  private static List<String> painted(List<String> board, List<Cell> cells, String symbol) {
    List<String> rows = new ArrayList<>(board);
    for (Cell cell : cells) {
      String row = rows.get(cell.row());
      rows.set(cell.row(), row.substring(0, cell.col()) + symbol + row.substring(cell.col() + 1));
    }
    return rows;
  }
}
