package nmk.server.ai.trios;

/** What is known of positions already searched. A newer position takes an older one's slot. */
final class Table {
  static final int UNBOUNDED = Short.MAX_VALUE - 1;

  private final long[] keys;
  private final int[] moves;
  private final short[] lower;
  private final short[] upper;
  private final byte[] depths;

  Table(int bits) {
    keys = new long[1 << bits];
    moves = new int[keys.length];
    lower = new short[keys.length];
    upper = new short[keys.length];
    depths = new byte[keys.length];
  }

  /** The slot of this position. Bounds from another depth are dropped, but the best move stays. */
  int claim(long key, int depth) {
    int slot = (int) key & (keys.length - 1);
    if (keys[slot] != key || depths[slot] != depth) {
      moves[slot] = keys[slot] == key ? moves[slot] : Move.NONE;
      keys[slot] = key;
      depths[slot] = (byte) depth;
      lower[slot] = -UNBOUNDED;
      upper[slot] = UNBOUNDED;
    }
    return slot;
  }

  int lower(int slot) {
    return lower[slot];
  }

  int upper(int slot) {
    return upper[slot];
  }

  int move(int slot) {
    return moves[slot];
  }

  void atLeast(int slot, int margin, int move) {
    lower[slot] = (short) margin;
    moves[slot] = move;
  }

  void atMost(int slot, int margin) {
    upper[slot] = (short) margin;
  }
}
