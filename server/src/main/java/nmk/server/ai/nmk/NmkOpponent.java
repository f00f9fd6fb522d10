package nmk.server.ai.nmk;

import nmk.protocol.message.Cell;
import nmk.protocol.message.Play;
import nmk.server.ai.Effort;
import nmk.server.ai.Opponent;
import nmk.server.game.Game;
import nmk.server.game.nmk.Mark;
import nmk.server.game.nmk.NmkGame;
import nmk.server.game.nmk.Position;

/** The computer at K in a row. */
public final class NmkOpponent implements Opponent {
  @Override
  public Play choose(Game game, Effort effort) {
    return choose(((NmkGame) game).position(), effort);
  }

  /** A move in a position that has an empty cell and no line. */
  public Cell choose(Position position, Effort effort) {
    Cell choice = null;
    for (int row = 0; row < position.size().rows(); row++) {
      for (int col = 0; col < position.size().cols(); col++) {
        Cell cell = new Cell(row, col);
        if (position.at(cell) == Mark.EMPTY) {
          position.play(cell);
          boolean wins = position.status() == Position.Status.WON;
          position.undo();
          if (wins) {
            return cell;
          }
          choice = choice == null ? cell : choice;
        }
      }
    }
    if (choice == null) {
      throw new IllegalArgumentException("the board is full");
    }
    return choice;
  }
}
