package nmk.server.ai.nmk.search;

import nmk.server.ai.nmk.eval.Score;

/**
 * The transposition table. Threads share it without locks: an entry's key is stored mixed with its
 * data, so one that two threads tore does not match. The data holds, from the top, the network's
 * guess, the search's age, the move, the depth in quarter plies, the bounds and the score.
 */
public final class TranspositionTable {
  static final long MISS = 0;

  /** The depth of a score that no deeper search can change. */
  static final float PROVEN = 200;

  private static final int BYTES_AN_ENTRY = 16;
  private static final int MIN_ENTRIES = 1 << 10;
  private static final int GUESS_SHIFT = 48;
  private static final int AGE_SHIFT = 42;
  private static final int AGES = 1 << (GUESS_SHIFT - AGE_SHIFT);
  private static final int MOVE_SHIFT = 28;
  private static final int DEPTH_SHIFT = 18;
  private static final long AT_LEAST = 1 << 17;
  private static final long AT_MOST = 1 << 16;

  /** Pairs of entries: the first keeps the deeper search, the second the newer. */
  private final long[] words;

  private volatile int age;

  /** With room for about so many positions. */
  public TranspositionTable(long entries) {
    words = new long[2 * (int) Long.highestOneBit(Math.max(MIN_ENTRIES, entries))];
  }

  public static long entriesIn(int mebibytes) {
    return ((long) mebibytes << 20) / BYTES_AN_ENTRY;
  }

  /** From now on, what is in the table gives way to anything new. */
  public synchronized void newSearch() {
    age = (age + 1) % AGES;
  }

  public long find(long hash) {
    int slot = slot(hash);
    long first = words[slot + 1];
    if ((words[slot] ^ first) == hash) {
      return first;
    }
    long second = words[slot + 3];
    return (words[slot + 2] ^ second) == hash ? second : MISS;
  }

  /** Keeps the outcome of a search between alpha and beta. */
  void store(long hash, float depth, int move, int guess, int score, int alpha, int beta) {
    long data =
        ((long) guess << GUESS_SHIFT)
            | ((long) age << AGE_SHIFT)
            | ((long) move << MOVE_SHIFT)
            | ((long) (4 * Math.max(0, depth)) << DEPTH_SHIFT)
            | (score > alpha ? AT_LEAST : 0)
            | (score < beta ? AT_MOST : 0)
            | (score & 0xFFFF);
    int slot = slot(hash);
    long first = words[slot + 1];
    boolean same = (words[slot] ^ first) == hash;
    if (same && depth + 3 < depth(first) && !Score.isEnd(score)) {
      return;
    }
    if (!same && (first >>> AGE_SHIFT) % AGES == age && depth < depth(first)) {
      slot += 2;
    }
    words[slot] = hash ^ data;
    words[slot + 1] = data;
  }

  /** Whether the entry's score, whatever its depth, is outside alpha and beta or is exact. */
  static boolean settles(long entry, int alpha, int beta) {
    return entry != MISS
        && (isAtLeast(entry) || score(entry) <= alpha)
        && (isAtMost(entry) || score(entry) >= beta);
  }

  /** The entry's score, where its bound shows that the guess is off in that direction. */
  static int refine(long entry, int guess) {
    int score = score(entry);
    boolean better = score > guess ? isAtLeast(entry) : isAtMost(entry);
    return better && !Score.isEnd(score) ? score : guess;
  }

  private static boolean isAtLeast(long entry) {
    return (entry & AT_LEAST) != 0;
  }

  private static boolean isAtMost(long entry) {
    return (entry & AT_MOST) != 0;
  }

  static float depth(long entry) {
    return bits(entry, DEPTH_SHIFT, MOVE_SHIFT) / 4f;
  }

  static int score(long entry) {
    return (short) entry;
  }

  public static int move(long entry) {
    return bits(entry, MOVE_SHIFT, AGE_SHIFT);
  }

  static int guess(long entry) {
    return (int) (entry >> GUESS_SHIFT);
  }

  private static int bits(long entry, int from, int to) {
    return (int) (entry >>> from) & ((1 << (to - from)) - 1);
  }

  private int slot(long hash) {
    return ((int) hash << 2) & (words.length - 1);
  }
}
