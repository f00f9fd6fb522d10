package nmk.protocol.message;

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
}
