package nmk.protocol.message;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** How a game ended. The winner is a seat, or 0 for a draw. */
public record Result(
    int winner, Reason reason, @Nullable Integer length, @Nullable List<Cell> line) {

  public enum Reason {
    LINE,
    DEAD,
    RESIGN,
    TIME,
    AGREED,
    ABANDONED,
    CARDS,
    /** Only in a file: the last move is a foul under renju. */
    FOUL,
    /** Only in a file: it names this result, and neither the board nor the file says why. */
    AWARDED
  }

  public static Result of(int winner, Reason reason) {
    return new Result(winner, reason, null, null);
  }

  public static Result ofLine(int winner, List<Cell> line) {
    return new Result(winner, Reason.LINE, line.size(), line);
  }
}
