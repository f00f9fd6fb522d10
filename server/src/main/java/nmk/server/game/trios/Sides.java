package nmk.server.game.trios;

/** Four numbers below 2^15 in one long, one for each side, so that all are compared at once. */
final class Sides {
  private static final int BITS = 16;
  private static final long ONES = 0x0001_0001_0001_0001L;

  /** Multiplying by this brings bits 0, 16, 32 and 48 together at the top. */
  private static final long GATHER = (1L << 60) | (1L << 45) | (1L << 30) | (1L << 15);

  private Sides() {}

  static long on(int side, int number) {
    return (long) number << (BITS * side);
  }

  static int get(long sides, int side) {
    return (short) (sides >> (BITS * side));
  }

  /** Each side gets the number of another; turns of 1 to 3 bring it each of the others. */
  static long turned(long sides, int turn) {
    return Long.rotateLeft(sides, BITS * turn);
  }

  /** A bit for each side whose number is not 0. */
  static int nonZero(long sides) {
    long carries = ((sides + ONES * Short.MAX_VALUE) >>> (BITS - 1)) & ONES;
    return (int) ((carries * GATHER) >>> 60);
  }
}
