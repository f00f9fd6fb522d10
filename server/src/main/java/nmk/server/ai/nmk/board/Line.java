package nmk.server.ai.nmk.board;

/**
 * What a stone on an empty cell would make along one line. The names are gomoku's and hold for any
 * K: a four is one stone short of K, a three is two short. A line is open if it can be finished in
 * two ways that differ in one cell, so that one enemy stone at its end does not stop it, and wide
 * if there are more such ways.
 *
 * <p>These are numbers, not an enum, because four of them are packed into the index of a table.
 */
public final class Line {
  /** Blocked, or more than {@link #HORIZON} stones short. */
  static final int NONE = 0;

  static final int ONE = 1;
  static final int OPEN_ONE = 2;
  public static final int TWO = 3;
  static final int OPEN_TWO = 4;
  static final int WIDE_TWO = 5;
  static final int WIDEST_TWO = 6;
  public static final int THREE = 7;
  static final int OPEN_THREE = 8;
  static final int WIDE_THREE = 9;
  public static final int FOUR = 10;
  static final int OPEN_FOUR = 11;
  public static final int FIVE = 12;
  public static final int COUNT = 13;

  static final int BITS = 4;
  static final int MASK = (1 << BITS) - 1;

  /** The most stones that a line may lack and still have a class. */
  public static final int HORIZON = 4;

  /** By the number of stones lacking. */
  private static final int[] CLOSED = {FIVE, FOUR, THREE, TWO, ONE};

  private static final int[] WIDEST = {FIVE, OPEN_FOUR, WIDE_THREE, WIDEST_TWO, OPEN_ONE};

  /** Added to a reach that ends at an opposing stone. No run is as long as this. */
  private static final int BLOCKED = 0x80;

  private Line() {}

  /**
   * Reads the class from the stones. To finish the line with n more stones is to fill the nearest
   * few gaps on one hand and the rest on the other, so there are only n + 1 ways to try.
   */
  static int classify(Grid grid, int cell, int direction, int side) {
    long behind = reaches(grid, cell, -grid.step(direction), side);
    long ahead = reaches(grid, cell, grid.step(direction), side);
    if (reach(behind, HORIZON) + 1 + reach(ahead, HORIZON) < grid.k()) {
      return NONE;
    }
    for (int lacking = 0; lacking <= HORIZON; lacking++) {
      boolean possible = false;
      int safeWays = 0;
      for (int gaps = 0; gaps <= lacking; gaps++) {
        int blocks = blocks(behind, gaps) + blocks(ahead, lacking - gaps);
        int run = reach(behind, gaps) + 1 + reach(ahead, lacking - gaps);
        if (blocks < 2 && grid.wins(run, side)) {
          possible = true;
          // In caro, the stone that stops the next way would also close this one's other end.
          safeWays |= blocks == 0 ? 1 << gaps : 0;
        }
      }
      if (possible) {
        int openings = Integer.bitCount(safeWays & (safeWays >> 1));
        return Math.min(CLOSED[lacking] + openings, WIDEST[lacking]);
      }
    }
    return NONE;
  }

  /** Byte n is how far the side's run would reach from the cell with its first n gaps filled. */
  private static long reaches(Grid grid, int cell, int step, int side) {
    long reaches = 0;
    int gaps = 0;
    int length = 0;
    for (int next = cell + step; length < grid.sight() && gaps <= HORIZON; next += step) {
      if (grid.at(next) == Grid.EMPTY) {
        reaches |= (long) length << (Byte.SIZE * gaps++);
      } else if (grid.at(next) != side) {
        length += grid.isCaro() && grid.at(next) != Grid.WALL ? BLOCKED : 0;
        break;
      }
      length++;
    }
    while (gaps <= HORIZON) {
      reaches |= (long) length << (Byte.SIZE * gaps++);
    }
    return reaches;
  }

  private static int reach(long reaches, int gaps) {
    return (int) (reaches >>> (Byte.SIZE * gaps)) & (BLOCKED - 1);
  }

  private static int blocks(long reaches, int gaps) {
    return ((reaches >>> (Byte.SIZE * gaps)) & BLOCKED) == 0 ? 0 : 1;
  }
}
