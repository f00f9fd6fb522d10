package nmk.server.ai.nmk.board;

/**
 * How a cell looks to one side from one direction: its {@link Line} that way, the two best lines
 * that cross it there, and whether the direction is a diagonal. Turning or mirroring the board
 * changes none of this, so the network needs no examples of each symmetry.
 */
public final class Crossing {
  /** Too weak to count. Most are, which keeps a move cheap and bare stretches out of the sums. */
  public static final int NONE = 0;

  private static final int PAIRS = Line.COUNT * (Line.COUNT + 1) / 2;

  /** Those along a diagonal are numbered after this many straight ones. */
  public static final int STRAIGHT = Line.COUNT * PAIRS;

  public static final int COUNT = 2 * STRAIGHT;

  /** Filled on first use, and inverted so that 0 is "not yet". Racing threads write the same. */
  private static final long[] BY_LINES = new long[1 << 16];

  private Crossing() {}

  /** The side's four crossings on a cell with these {@link Board#lines}, for {@link Grid#along}. */
  public static long all(int lines, int side) {
    int own = (lines >>> (Line.BITS * side)) & 0x0F0F0F0F;
    int key = (own | (own >>> 12)) & 0xFFFF;
    long entry = BY_LINES[key];
    if (entry == 0) {
      entry = ~classify(own);
      BY_LINES[key] = entry;
    }
    return ~entry;
  }

  private static long classify(int lines) {
    long all = 0;
    for (int direction = 0; direction < Grid.DIRECTIONS; direction++) {
      int best = Line.NONE;
      int second = Line.NONE;
      for (int turn = 1; turn < Grid.DIRECTIONS; turn++) {
        int other = Integer.rotateRight(lines, Byte.SIZE * (direction + turn)) & Line.MASK;
        second = Math.max(second, Math.min(best, other));
        best = Math.max(best, other);
      }
      int line = (lines >>> (Byte.SIZE * direction)) & Line.MASK;
      if (line >= Line.TWO || best >= Line.THREE || second >= Line.OPEN_TWO) {
        int number = direction / 2 * STRAIGHT + line * PAIRS + best * (best + 1) / 2 + second;
        all |= (long) number << (Character.SIZE * direction);
      }
    }
    return all;
  }

  /** The line in the crossing's own direction. */
  public static int line(int crossing) {
    return crossing % STRAIGHT / PAIRS;
  }

  /** The best line across it. */
  public static int across(int crossing) {
    return (int) ((Math.sqrt(8 * (crossing % PAIRS) + 1) - 1) / 2);
  }
}
