package nmk.server.ai.proof;

import static java.lang.Long.bitCount;
import static java.lang.Long.lowestOneBit;
import static java.lang.Long.numberOfTrailingZeros;
import static nmk.server.game.SplitMix.scramble;

import java.util.Arrays;
import java.util.function.LongUnaryOperator;

/** The lines that one side can still complete, each as a mask of the cells that it lacks. */
final class Windows {
  /** The potential of a complete line. It halves with each cell that is lacking. */
  static final long LINE = 1L << 30;

  private final long[] perCell = new long[Long.SIZE];
  private long[] masks;
  private int count;

  Windows(long... masks) {
    this.masks = masks;
    this.count = masks.length;
  }

  /** Becomes {@code source} after its owner takes {@code own} and the opponent {@code lost}. */
  void set(Windows source, long own, long lost) {
    if (masks.length < source.count) {
      masks = new long[source.count];
    }
    int kept = 0;
    for (int i = 0; i < source.count; i++) {
      long mask = source.masks[i];
      masks[kept] = mask & ~own;
      kept += (mask & lost) == 0 ? 1 : 0;
    }
    count = kept;
  }

  boolean isEmpty() {
    return count == 0;
  }

  boolean hasLine() {
    return Arrays.stream(masks, 0, count).anyMatch(mask -> mask == 0);
  }

  long cells() {
    long cells = 0;
    for (int i = 0; i < count; i++) {
      cells |= masks[i];
    }
    return cells;
  }

  /** The cells of the windows that lack exactly so many. */
  long cellsLacking(int lacking) {
    long cells = 0;
    for (int i = 0; i < count; i++) {
      cells |= bitCount(masks[i]) == lacking ? masks[i] : 0;
    }
    return cells;
  }

  /**
   * The cells that stop every fork, a move that threatens to win on two cells. All 64 if there is
   * no fork.
   */
  long defencesToForks() {
    Arrays.fill(perCell, 0);
    long candidates = 0;
    for (int i = 0; i < count; i++) {
      long mask = masks[i];
      if (bitCount(mask) == 2) {
        candidates |= mask;
        perCell[numberOfTrailingZeros(mask)] |= mask;
        perCell[numberOfTrailingZeros(mask & (mask - 1))] |= mask;
      }
    }
    long defences = -1;
    for (long rest = candidates; rest != 0; rest &= rest - 1) {
      long involved = perCell[numberOfTrailingZeros(rest)];
      int threats = bitCount(involved) - 1;
      if (threats >= 2) {
        defences &= threats == 2 ? involved : lowestOneBit(rest);
      }
    }
    return defences;
  }

  /** Narrows each cell's entry to the cells that lie in all of its windows. */
  void narrowCompanions(long[] companions) {
    for (int i = 0; i < count; i++) {
      long mask = masks[i];
      for (long rest = mask; rest != 0; rest &= rest - 1) {
        companions[numberOfTrailingZeros(rest)] &= mask;
      }
    }
  }

  /**
   * Drops the windows that a pairing blocks. If two cells lie in just the same windows, the
   * opponent answers one with the other, at no cost anywhere else.
   */
  void dropPaired() {
    long paired;
    do {
      Arrays.fill(perCell, -1);
      narrowCompanions(perCell);
      paired = 0;
      for (long rest = cells(); rest != 0; rest &= rest - 1) {
        long later = perCell[numberOfTrailingZeros(rest)] & rest & (rest - 1);
        for (; later != 0; later &= later - 1) {
          paired |= perCell[numberOfTrailingZeros(later)] & lowestOneBit(rest);
        }
      }
      set(this, 0, paired);
    } while (paired != 0);
  }

  /**
   * The Erdős–Selfridge potential, after the move that raises it most if the owner is to move.
   * Below {@link #LINE}, the opponent can block every window.
   */
  long potential(boolean ownerToMove) {
    Arrays.fill(perCell, 0);
    long total = 0;
    long bestGain = 0;
    for (int i = 0; i < count; i++) {
      long weight = Math.max(1, LINE >> Math.min(bitCount(masks[i]), Integer.SIZE));
      total += weight;
      for (long rest = ownerToMove ? masks[i] : 0; rest != 0; rest &= rest - 1) {
        int cell = numberOfTrailingZeros(rest);
        perCell[cell] += weight;
        bestGain = Math.max(bestGain, perCell[cell]);
      }
    }
    return total + bestGain;
  }

  /** A hash of the windows' images, in whatever order they stand. */
  long hash(long seed, LongUnaryOperator image) {
    long sum = 0;
    for (int i = 0; i < count; i++) {
      sum += scramble(scramble(image.applyAsLong(masks[i])) + seed);
    }
    return sum;
  }
}
