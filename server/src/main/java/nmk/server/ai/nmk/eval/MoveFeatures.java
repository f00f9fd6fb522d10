package nmk.server.ai.nmk.eval;

import nmk.server.ai.nmk.board.Board;
import nmk.server.ai.nmk.board.Grid;
import nmk.server.ai.nmk.board.Shape;
import nmk.server.ai.nmk.board.Threat;
import nmk.server.ai.nmk.board.ThreatSets;

/**
 * What the {@link Policy} looks up for a move: each side's {@link Shape} on the cell, the two
 * threats together, and how the cell lies to each of the last two moves. There is a set of weights
 * for each kind of danger that the mover may be in.
 */
public final class MoveFeatures {
  public static final int COUNT = 5;
  public static final int SET = 2 * Shape.COUNT + 256 + 2 * 96;
  public static final int WEIGHTS = 4 * SET;

  private static final int FEATURE_BITS = 12;
  private static final int THREATS = 2 * Shape.COUNT;
  private static final int NEAR_LAST = THREATS + 256;
  private static final int NEAR_OWN = NEAR_LAST + 96;
  private static final int KNIGHT = 5;

  private final Board board;

  /** By the difference of two cells: 1 to 4 steps along a line, a knight's move, or 0. */
  private final byte[] bearings;

  private int fromLast;
  private int fromOwn;

  public MoveFeatures(Board board) {
    this.board = board;
    Grid grid = board.grid;
    int middle = grid.length() + 4 * grid.step(2);
    bearings = new byte[2 * middle + 1];
    for (int row = -4; row <= 4; row++) {
      for (int col = -4; col <= 4; col++) {
        int down = Math.abs(row);
        int across = Math.abs(col);
        if (down == 0 || across == 0 || down == across || down * across == 2) {
          bearings[middle + row * grid.step(1) + col] =
              (byte) (down * across == 2 ? KNIGHT : Math.max(down, across));
        }
      }
    }
  }

  /** Takes in the board's position, before its moves are rated. Returns where its set begins. */
  public int look() {
    ThreatSets threats = board.threats;
    int waiter = board.waiter();
    int set =
        threats.has(waiter, Threat.FORK)
            ? 3
            : threats.has(waiter, Threat.FOUR_AND_THREE)
                ? 2
                : threats.has(waiter, Threat.DOUBLE_THREE)
                        || threats.has(waiter, Threat.FOUR_AND_BUILD)
                    ? 1
                    : 0;
    fromLast = bearings.length / 2 - board.moveBack(1);
    fromOwn = bearings.length / 2 - board.moveBack(2);
    return set * SET;
  }

  /** The places of the move's weights in their set. */
  public long of(int cell) {
    int own = board.shape(board.mover(), cell);
    int theirs = board.shape(board.waiter(), cell);
    long features = Shape.number(own);
    features = (features << FEATURE_BITS) | (Shape.COUNT + Shape.number(theirs));
    features =
        (features << FEATURE_BITS) | (THREATS + 16 * Shape.threat(own) + Shape.threat(theirs));
    features =
        (features << FEATURE_BITS)
            | (NEAR_LAST + 16 * bearings[fromLast + cell] + Shape.threat(theirs));
    return (features << FEATURE_BITS)
        | (NEAR_OWN + 16 * bearings[fromOwn + cell] + Shape.threat(own));
  }

  public static int nth(long features, int n) {
    return (int) (features >>> (FEATURE_BITS * n)) & ((1 << FEATURE_BITS) - 1);
  }
}
