package nmk.server.ai.gomocup;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import nmk.protocol.message.Cell;
import nmk.protocol.message.Rules;
import nmk.protocol.message.Size;
import nmk.server.game.nmk.Mark;
import nmk.server.game.nmk.Position;

/** The board as the protocol tells it: own stones and the other's, in no order. */
final class Stones {
  private final Size size;
  private final Map<Cell, Boolean> isOwn = new HashMap<>();

  Stones(Size size) {
    this.size = size;
  }

  /** Stones of X and O by turns, of which those of {@code own} are the brain's. */
  static Stones inTurn(Size size, List<Cell> cells, Mark own) throws Refusal {
    Stones stones = new Stones(size);
    for (int i = 0; i < cells.size(); i++) {
      stones.put(cells.get(i), (i % 2 == 0) == (own == Mark.X));
    }
    return stones;
  }

  Size size() {
    return size;
  }

  Stones copy() {
    Stones copy = new Stones(size);
    copy.isOwn.putAll(isOwn);
    return copy;
  }

  /** The same stones, as the opponent has them. */
  Stones swapped() {
    Stones swapped = new Stones(size);
    isOwn.forEach((cell, own) -> swapped.isOwn.put(cell, !own));
    return swapped;
  }

  void put(Cell cell, boolean own) throws Refusal {
    if (cell.row() < 0
        || cell.row() >= size.rows()
        || cell.col() < 0
        || cell.col() >= size.cols()) {
      throw new Refusal(Wire.spell(cell) + " is off the board");
    }
    if (isOwn.putIfAbsent(cell, own) != null) {
      throw new Refusal(Wire.spell(cell) + " is taken");
    }
  }

  void remove(Cell cell) throws Refusal {
    if (isOwn.remove(cell) == null) {
      throw new Refusal("there is no stone at " + Wire.spell(cell));
    }
  }

  /** The position, in which the brain is to move and can. */
  Position position(Rules rules) throws Refusal {
    int lead = isOwn.values().stream().mapToInt(own -> own ? 1 : -1).sum();
    if (lead > 0) {
      throw new Refusal("it is the opponent's turn, who has fewer stones");
    }
    Mark mine = lead == 0 ? Mark.X : Mark.O;
    int[][] matrix = new int[size.rows()][size.cols()];
    isOwn.forEach(
        (cell, own) -> matrix[cell.row()][cell.col()] = (own ? mine : mine.other()).number());
    Position position = Position.of(size, matrix, rules);
    if (position.status() == Position.Status.WON || position.isFull() || position.hasOnlyFouls()) {
      throw new Refusal("the game is over");
    }
    return position;
  }
}
