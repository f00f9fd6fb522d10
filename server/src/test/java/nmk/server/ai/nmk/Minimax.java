package nmk.server.ai.nmk;

import static nmk.server.game.nmk.Positions.emptyCells;

import java.util.HashMap;
import java.util.Map;
import nmk.protocol.message.Cell;
import nmk.server.game.nmk.Position;

/** Plain minimax over the rules, for one size of board, to check the engine against. */
final class Minimax {
  private static final int WIN = 100;

  private final Map<String, Integer> values = new HashMap<>();

  /** For the side to move: 0 for a draw, and more for a nearer win or a farther loss. */
  int value(Position position) {
    return switch (position.status()) {
      case WON -> position.ply() - WIN;
      case FULL, DEAD -> 0;
      case OPEN -> bestValue(position);
    };
  }

  int valueOf(Position position, Cell move) {
    position.play(move);
    int value = -value(position);
    position.undo();
    return value;
  }

  private int bestValue(Position position) {
    String key = String.join("", position.rows());
    Integer best = values.get(key);
    if (best == null) {
      best = -WIN;
      for (Cell move : emptyCells(position)) {
        best = Math.max(best, valueOf(position, move));
      }
      values.put(key, best);
    }
    return best;
  }
}
