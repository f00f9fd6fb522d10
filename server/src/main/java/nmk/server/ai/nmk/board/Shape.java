package nmk.server.ai.nmk.board;

/**
 * One side's four {@link Line}s through a cell, whatever their directions. In 16 bits: the {@link
 * Threat} above a number for that combination of lines, by which the weights are looked up.
 */
public final class Shape {
  /** The combinations of four from 13. */
  public static final int COUNT = 1820;

  private static final char[] BY_LINES = new char[1 << 16];
  private static final char[] LINES = new char[COUNT];

  static {
    int number = 0;
    for (int best = 0; best < Line.COUNT; best++) {
      for (int second = 0; second <= best; second++) {
        for (int third = 0; third <= second; third++) {
          for (int fourth = 0; fourth <= third; fourth++) {
            LINES[number] = (char) (best | (second << 4) | (third << 8) | (fourth << 12));
            fill(LINES[number], 0, (Threat.of(best, second) << 12) | number);
            number++;
          }
        }
      }
    }
  }

  private Shape() {}

  /** Enters every order of the lines from the nth on. */
  private static void fill(int lines, int n, int shape) {
    BY_LINES[lines] = (char) shape;
    for (int other = n; n < 3 && other < 4; other++) {
      int difference = ((lines >> (4 * n)) ^ (lines >> (4 * other))) & Line.MASK;
      if (other == n || difference != 0) {
        fill(lines ^ (difference << (4 * n)) ^ (difference << (4 * other)), n + 1, shape);
      }
    }
  }

  /** From a byte for each direction, with side 0's line low; side 0's shape is the low half. */
  static int ofBothSides(int lines) {
    int first = lines & 0x0F0F0F0F;
    int second = (lines >>> 4) & 0x0F0F0F0F;
    return BY_LINES[(first | (first >>> 12)) & 0xFFFF]
        | (BY_LINES[(second | (second >>> 12)) & 0xFFFF] << 16);
  }

  public static int threat(int shape) {
    return (shape >>> 12) & 0xF;
  }

  public static int number(int shape) {
    return shape & 0xFFF;
  }

  /** The nth best line, from 0, of the combination with this number. */
  public static int line(int number, int n) {
    return (LINES[number] >> (4 * n)) & Line.MASK;
  }
}
