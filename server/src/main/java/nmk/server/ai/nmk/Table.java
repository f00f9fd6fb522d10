package nmk.server.ai.nmk;

/**
 * The transposition table of one search. An entry is one long: from the top, 24 bits of the hash,
 * the move in 14, the depth in 8, the bounds in 2 and the score in 16.
 *
 * <p>Stones are only added, so a position always lies equally far from the root, and the distances
 * in its score need no adjusting.
 */
final class Table {
  static final long MISS = 0;

  private static final int MIN_ENTRIES = 1 << 10;
  private static final int MAX_ENTRIES = 1 << 20;
  private static final int CHECK_SHIFT = 40;
  private static final int MOVE_SHIFT = 26;
  private static final int DEPTH_SHIFT = 18;
  private static final long AT_LEAST = 1 << 17;
  private static final long AT_MOST = 1 << 16;

  private final long[] entries;

  /** Room for a search of about so many nodes, in 8 MB at most. */
  Table(long nodes) {
    int wanted = (int) Math.max(MIN_ENTRIES, Math.min(MAX_ENTRIES, nodes));
    entries = new long[Integer.highestOneBit(wanted)];
  }

  long find(long hash) {
    long entry = entries[slot(hash)];
    return (entry ^ hash) >>> CHECK_SHIFT == 0 ? entry : MISS;
  }

  /** Keeps the outcome of a search between alpha and beta. */
  void store(long hash, int depth, int move, int score, int alpha, int beta) {
    entries[slot(hash)] =
        (hash >>> CHECK_SHIFT << CHECK_SHIFT)
            | ((long) move << MOVE_SHIFT)
            | ((long) (depth & 0xFF) << DEPTH_SHIFT)
            | (score > alpha ? AT_LEAST : 0)
            | (score < beta ? AT_MOST : 0)
            | (score & 0xFFFF);
  }

  /** Whether the entry's score can stand for a search to this depth between alpha and beta. */
  static boolean settles(long entry, int depth, int alpha, int beta) {
    return (byte) (entry >>> DEPTH_SHIFT) >= depth
        && ((entry & AT_LEAST) != 0 || score(entry) <= alpha)
        && ((entry & AT_MOST) != 0 || score(entry) >= beta)
        && entry != MISS;
  }

  static int score(long entry) {
    return (short) entry;
  }

  static int move(long entry) {
    return (int) (entry >>> MOVE_SHIFT) & ((1 << (CHECK_SHIFT - MOVE_SHIFT)) - 1);
  }

  private int slot(long hash) {
    return (int) hash & (entries.length - 1);
  }
}
