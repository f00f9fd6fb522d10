package nmk.protocol.message;

import java.util.List;

/** A move as it turned out. Each game has its own kind. */
public sealed interface Effect {
  /** The move that had this effect. */
  Play play();

  record Marked(int row, int col, String symbol) implements Effect {
    @Override
    public Cell play() {
      return new Cell(row, col);
    }
  }

  /** {@code flipped} is in reading order, and {@code score} by seat. */
  record Placed(
      String card, int row, int col, String symbol, List<Cell> flipped, List<Integer> score)
      implements Effect {
    @Override
    public CardPlay play() {
      return new CardPlay(card, row, col);
    }
  }
}
