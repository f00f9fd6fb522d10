package nmk.server.ai.proof;

/** The numbers of searched nodes, in fixed memory. A full bucket forgets its cheapest entry. */
final class ProofTable {
  private static final int BUCKET = 8;
  private static final long NUMBERS = (1L << Numbers.BITS) - 1;

  /** In turn a key, and its numbers with the logarithm of their cost above them. */
  private final long[] slots;

  /** Holds 2^bits entries of 16 bytes. */
  ProofTable(int bits) {
    slots = new long[2 << bits];
  }

  long getOrDefault(long key, long otherwise) {
    int slot = slotFor(key);
    return slots[slot] == key && slots[slot + 1] != 0 ? slots[slot + 1] & NUMBERS : otherwise;
  }

  void put(long key, long numbers, long cost) {
    int slot = slotFor(key);
    long rank = (long) Long.SIZE - Long.numberOfLeadingZeros(cost);
    if (slots[slot] == key) {
      rank = Math.max(rank, slots[slot + 1] >>> Numbers.BITS);
    }
    slots[slot] = key;
    slots[slot + 1] = (rank << Numbers.BITS) | numbers;
  }

  private int slotFor(long key) {
    int first = (int) key & (slots.length - BUCKET);
    int cheapest = first;
    for (int slot = first; slot < first + BUCKET; slot += 2) {
      if (slots[slot] == key) {
        return slot;
      }
      if (slots[slot + 1] < slots[cheapest + 1]) {
        cheapest = slot;
      }
    }
    return cheapest;
  }
}
