package nmk.server.ai.arena;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import nmk.protocol.message.Cell;
import nmk.server.game.nmk.Direction;
import nmk.server.game.nmk.Mark;
import nmk.server.game.nmk.Position;

/**
 * Who leads in a quiet position, without asking an engine. Each window of K cells that is still
 * open to a side is worth three times as much to it for each of its marks there.
 */
final class Balance {
  private static final double GROWTH = 3;

  private final Position position;
  private final Map<Cell, Double> gains = new HashMap<>();
  private double lead;

  private Balance(Position position) {
    this.position = position;
  }

  /**
   * The lead of the side to move in an open position, in units of its best move. The lead swings by
   * a move at each turn, so having the turn is worth half of one.
   */
  static double of(Position position) {
    Balance balance = new Balance(position);
    for (int row = 0; row < position.size().rows(); row++) {
      for (int col = 0; col < position.size().cols(); col++) {
        for (Direction direction : Direction.values()) {
          balance.addWindow(new Cell(row, col), direction);
        }
      }
    }
    return balance.lead / Collections.max(balance.gains.values()) + 0.5;
  }

  private void addWindow(Cell start, Direction direction) {
    int k = position.size().k();
    if (!position.contains(direction.from(start, k - 1))) {
      return;
    }
    List<Cell> empty = new ArrayList<>(k);
    int own = 0;
    for (int i = 0; i < k; i++) {
      Cell cell = direction.from(start, i);
      if (position.at(cell) == Mark.EMPTY) {
        empty.add(cell);
      } else if (position.at(cell) == position.toMove()) {
        own++;
      }
    }
    int theirs = k - own - empty.size();
    lead += worth(own, theirs);
    double gain = worth(own + 1, theirs) - worth(own, theirs);
    empty.forEach(cell -> gains.merge(cell, gain, Double::sum));
  }

  private static double worth(int own, int theirs) {
    return (theirs == 0 ? Math.pow(GROWTH, own) : 0) - (own == 0 ? Math.pow(GROWTH, theirs) : 0);
  }
}
