package nmk.server.ai.nmk.train;

import java.util.List;
import nmk.protocol.message.Rules;
import nmk.protocol.message.Size;
import nmk.server.ai.nmk.eval.Weights;

/**
 * How the engine plays against itself.
 *
 * @param boards the games take them in turn
 * @param nodes the budget of a move
 */
public record SelfPlaySettings(List<Size> boards, Rules rules, Weights weights, int nodes) {
  /** Whether games there have enough play in them, and are quick to search. */
  public static boolean suits(Size board) {
    return board.k() >= 4
        && board.k() <= 6
        && Math.min(board.rows(), board.cols()) >= 6
        && Math.max(board.rows(), board.cols()) <= 30;
  }
}
