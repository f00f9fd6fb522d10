package nmk.server.ai.nmk;

/** One side's four {@link Line}s through a cell, packed into 16 bits, and what they amount to. */
final class Shape {
  /** By {@link Line}. */
  private static final int[] LINE_WORTH = {0, 1, 1, 3, 7, 8, 20, 22, 40, 40};

  /** By {@link Threat}: what lines that cross are worth beyond their sum. */
  private static final int[] CROSSING_WORTH = {0, 0, 0, 0, 6, 0, 16, 60, 0, 20, 90, 40, 0};

  private static final byte[] THREATS = new byte[1 << (Line.BITS * Grid.DIRECTIONS)];
  private static final short[] WORTHS = new short[THREATS.length];

  static {
    tabulate(0, 0, Line.NONE, Line.NONE, 0);
  }

  private Shape() {}

  static int line(int shape, int direction) {
    return (shape >> (Line.BITS * direction)) & Line.MASK;
  }

  static int withLine(int shape, int direction, int line) {
    return shape ^ ((line(shape, direction) ^ line) << (Line.BITS * direction));
  }

  static int threat(int shape) {
    return THREATS[shape];
  }

  /** What it is worth to a side to have an empty cell of this shape. */
  static int worth(int shape) {
    return WORTHS[shape];
  }

  private static void tabulate(int shape, int direction, int best, int second, int sum) {
    if (direction == Grid.DIRECTIONS) {
      int threat = Threat.of(best, second);
      THREATS[shape] = (byte) threat;
      WORTHS[shape] = (short) (sum + CROSSING_WORTH[threat]);
      return;
    }
    for (int line = Line.NONE; line <= Line.FIVE; line++) {
      tabulate(
          withLine(shape, direction, line),
          direction + 1,
          Math.max(best, line),
          Math.max(second, Math.min(best, line)),
          sum + LINE_WORTH[line]);
    }
  }
}
