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
  private static final int REACH = 4;
  private static final int KNIGHT = REACH + 1;

  // Where each kind of feature begins in a set.
  private static final int THREATS = 2 * Shape.COUNT;
  private static final int NEAR_LAST = THREATS + Threat.SLOTS * Threat.SLOTS;
  private static final int NEAR_OWN = NEAR_LAST + (KNIGHT + 1) * Threat.SLOTS;

  /** The two shapes again, with the weights that they have when nothing else is known. */
  public static final int ROUGH = NEAR_OWN + (KNIGHT + 1) * Threat.SLOTS;

  public static final int SET = ROUGH + 2 * Shape.COUNT;
  public static final int WEIGHTS = 4 * SET;
  public static final int COUNT = 5;

  private static final int FEATURE_BITS = 12;

  private final Board board;

  /**
   * By cell, its place on a board that is so much wider that no bearing reaches round the edge. The
   * place that stands for no earlier move lies out of reach too.
   */
  private final int[] places;

  /** By the difference of two places: 1 to 4 steps along a line, a knight's move, or 0. */
  private final byte[] bearings;

  private int fromLast;
  private int fromOwn;

  public MoveFeatures(Board board) {
    this.board = board;
    Grid grid = board.grid;
    int stride = grid.step(1);
    int wide = stride + REACH;
    places = new int[grid.length()];
    for (int cell = 1; cell < places.length; cell++) {
      places[cell] = (cell / stride + REACH + 1) * wide + cell % stride;
    }
    int middle = places[places.length - 1];
    bearings = new byte[2 * middle + 1];
    for (int row = -REACH; row <= REACH; row++) {
      for (int col = -REACH; col <= REACH; col++) {
        int down = Math.abs(row);
        int across = Math.abs(col);
        if (down == 0 || across == 0 || down == across || down * across == 2) {
          bearings[middle + row * wide + col] =
              (byte) (down * across == 2 ? KNIGHT : Math.max(down, across));
        }
      }
    }
  }

  /** Takes in the board's position, before its moves are rated. Returns where its set begins. */
  public int look() {
    fromLast = bearings.length / 2 - places[board.moveBack(1)];
    fromOwn = bearings.length / 2 - places[board.moveBack(2)];
    return danger() * SET;
  }

  private int danger() {
    ThreatSets threats = board.threats;
    int waiter = board.waiter();
    if (threats.has(waiter, Threat.FORK)) {
      return 3;
    }
    if (threats.has(waiter, Threat.FOUR_AND_THREE)) {
      return 2;
    }
    return threats.has(waiter, Threat.DOUBLE_THREE) || threats.has(waiter, Threat.FOUR_AND_BUILD)
        ? 1
        : 0;
  }

  /** The places of the move's weights in their set. */
  public long of(int cell) {
    int own = board.shape(board.mover(), cell);
    int theirs = board.shape(board.waiter(), cell);
    long features = ownShape(cell);
    features = (features << FEATURE_BITS) | theirShape(cell);
    features =
        (features << FEATURE_BITS)
            | (THREATS + Threat.SLOTS * Shape.threat(own) + Shape.threat(theirs));
    features =
        (features << FEATURE_BITS)
            | (NEAR_LAST + Threat.SLOTS * bearings[fromLast + places[cell]] + Shape.threat(theirs));
    return (features << FEATURE_BITS)
        | (NEAR_OWN + Threat.SLOTS * bearings[fromOwn + places[cell]] + Shape.threat(own));
  }

  /** The first two of those places. The rough weights lie {@link #ROUGH} further on. */
  int ownShape(int cell) {
    return Shape.number(board.shape(board.mover(), cell));
  }

  int theirShape(int cell) {
    return Shape.COUNT + Shape.number(board.shape(board.waiter(), cell));
  }

  /** Of a move's features, the place of the mover's (0) or the waiter's (1) rough weight. */
  public static int rough(long features, int role) {
    return ROUGH + nth(features, COUNT - 1 - role);
  }

  public static int nth(long features, int n) {
    return (int) (features >>> (FEATURE_BITS * n)) & ((1 << FEATURE_BITS) - 1);
  }
}
