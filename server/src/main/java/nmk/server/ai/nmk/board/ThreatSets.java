package nmk.server.ai.nmk.board;

/**
 * The cells that matter, as bits: for each side those of each forcing {@link Threat}, and the
 * lively ones, where either side would make a two or better. Weaker threats change too often to be
 * filed.
 */
public final class ThreatSets {
  private static final int SETS = 2 * Threat.SLOTS;

  // In both sides' shapes, the bits that are set from Threat.DOUBLE_THREE and from Threat.TWO on.
  private static final int FORCING = 0x8000_8000;
  private static final int LIVELY = 0xE000_E000;

  private final long[] bits;
  private final long[] lively;
  private final int[] counts = new int[SETS];

  ThreatSets(int cells) {
    lively = new long[cells / Long.SIZE + 1];
    bits = new long[lively.length * SETS];
  }

  /** Moves a cell from the sets of both sides' old {@link Shape}s to those of their new ones. */
  void move(int cell, int from, int to) {
    lively[cell >>> 6] ^= (long) (isLively(from) ^ isLively(to)) << cell;
    if (((from | to) & FORCING) != 0) {
      refile(cell, Shape.threat(from), Shape.threat(to));
      refile(cell, Threat.SLOTS + (from >>> 28), Threat.SLOTS + (to >>> 28));
    }
  }

  /** 1 or 0, without a branch, which would often be mispredicted. */
  private static int isLively(int shapes) {
    return -((shapes & LIVELY) >>> 1) >>> 31;
  }

  /** The sets of the weak threats are written to as well, but mean nothing. */
  private void refile(int cell, int from, int to) {
    bits[(cell >>> 6) * SETS + from] ^= 1L << cell;
    bits[(cell >>> 6) * SETS + to] ^= 1L << cell;
    counts[from]--;
    counts[to]++;
  }

  public int count(int side, int threat) {
    return counts[side * Threat.SLOTS + threat];
  }

  public boolean has(int side, int threat) {
    return count(side, threat) > 0;
  }

  public boolean canMakeFour(int side) {
    return count(side, Threat.FOUR)
            + count(side, Threat.FOUR_AND_BUILD)
            + count(side, Threat.FOUR_AND_THREE)
            + count(side, Threat.FORK)
        > 0;
  }

  /** There must be one. */
  public int first(int side, int threat) {
    int at = side * Threat.SLOTS + threat;
    while (bits[at] == 0) {
      at += SETS;
    }
    return at / SETS * Long.SIZE + Long.numberOfTrailingZeros(bits[at]);
  }

  public int words() {
    return lively.length;
  }

  /** Of the 64 cells in this word, those where the side has at least this forcing threat. */
  public long atLeast(int side, int threat, int word) {
    long cells = 0;
    for (int each = threat; each <= Threat.WIN; each++) {
      cells |= bits[word * SETS + side * Threat.SLOTS + each];
    }
    return cells;
  }

  long exactly(int side, int threat, int word) {
    return bits[word * SETS + side * Threat.SLOTS + threat];
  }

  public long lively(int word) {
    return lively[word];
  }

  public int livelyCells() {
    int cells = 0;
    for (long word : lively) {
      cells += Long.bitCount(word);
    }
    return cells;
  }
}
