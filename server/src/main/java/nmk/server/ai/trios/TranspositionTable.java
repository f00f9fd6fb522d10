package nmk.server.ai.trios;

/** What is known of positions already searched. A newer position takes an older one's slot. */
final class TranspositionTable {
  static final int UNBOUNDED = 1000;

  // The fields of a slot lie side by side, since fetching a cache line costs more than a move.
  private static final int KEY_LOW = 0;
  private static final int KEY_HIGH = 1;
  private static final int DEPTH = 2;
  private static final int MOVE = 3;
  private static final int LOWER = 4;
  private static final int UPPER = 5;
  private static final int FIELDS = 6;

  private final int[] slots;
  private final int mask;

  TranspositionTable(int bits) {
    slots = new int[FIELDS << bits];
    mask = (1 << bits) - 1;
  }

  /** The slot of this position. Bounds from another depth are dropped, but the best move stays. */
  int claim(long key, int depth) {
    int low = (int) key;
    int high = (int) (key >>> Integer.SIZE);
    int slot = (low & mask) * FIELDS;
    boolean known = slots[slot + KEY_LOW] == low && slots[slot + KEY_HIGH] == high;
    if (!known || slots[slot + DEPTH] != depth) {
      slots[slot + KEY_LOW] = low;
      slots[slot + KEY_HIGH] = high;
      slots[slot + DEPTH] = depth;
      slots[slot + MOVE] = known ? move(slot) : Move.NONE;
      slots[slot + LOWER] = -UNBOUNDED;
      slots[slot + UPPER] = UNBOUNDED;
    }
    return slot;
  }

  int lower(int slot) {
    return slots[slot + LOWER];
  }

  int upper(int slot) {
    return slots[slot + UPPER];
  }

  int move(int slot) {
    return slots[slot + MOVE];
  }

  void atLeast(int slot, int margin, int move) {
    slots[slot + LOWER] = margin;
    slots[slot + MOVE] = move;
  }

  void atMost(int slot, int margin) {
    slots[slot + UPPER] = margin;
  }
}
