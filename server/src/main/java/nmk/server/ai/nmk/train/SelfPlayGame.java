package nmk.server.ai.nmk.train;

import java.util.List;
import nmk.protocol.message.Rules;
import nmk.protocol.message.Size;
import nmk.server.ai.nmk.board.Grid;
import nmk.server.game.nmk.Position;

/** A game to learn from. */
record SelfPlayGame(Size size, Rules rules, List<Turn> turns) {
  /** The score of a move that was not searched. */
  static final int UNJUDGED = Short.MIN_VALUE;

  /**
   * Cells are those of a {@link Grid}.
   *
   * @param played {@link Grid#NO_CELL} in a last turn whose outcome is plain
   * @param best what the search would have played, or {@link Grid#NO_CELL} without a search
   * @param score the search's score for the mover
   */
  record Turn(int played, int best, int score) {
    boolean isJudged() {
      return score != UNJUDGED && best != Grid.NO_CELL;
    }
  }

  /** The number of positions that there are to learn from. */
  int positions() {
    return (int) turns.stream().filter(Turn::isJudged).count();
  }

  Position empty() {
    return Position.empty(size, rules);
  }
}
