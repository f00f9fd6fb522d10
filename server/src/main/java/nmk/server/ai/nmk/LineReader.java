package nmk.server.ai.nmk;

import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentMap;

/**
 * Gives both sides' {@link Line} through an empty cell. For a small K, the K - 1 cells on each hand
 * form a key that is updated by the move, and the answer comes from a table. For a large K that
 * table would not fit, and the stones are read each time.
 */
final class LineReader {
  /** A table takes 16^(K - 1) bytes: a megabyte at this K. */
  private static final int MAX_TABLE_K = 6;

  // Entries are filled on first use, so a cold start pays only for the lines that it meets. Threads
  // that race for an entry write the same byte.
  private static final ConcurrentMap<Integer, byte[]> TABLES = new ConcurrentHashMap<>();

  private final Grid grid;
  private final boolean tabled;
  private final byte[] table;
  private final int[] keys;

  LineReader(Grid grid) {
    this.grid = grid;
    tabled = hasTable(grid.k());
    table =
        tabled ? TABLES.computeIfAbsent(grid.k(), k -> new byte[1 << (4 * k - 4)]) : new byte[0];
    keys = new int[tabled ? grid.length() * Grid.DIRECTIONS : 0];
  }

  static boolean hasTable(int k) {
    return k <= MAX_TABLE_K;
  }

  /** Takes in the neighbours of a cell, once, before it is read. */
  void start(int cell, int direction) {
    for (int sign = -1; tabled && sign <= 1; sign += 2) {
      int content = Grid.EMPTY;
      for (int distance = 1; distance < grid.k() && content != Grid.WALL; distance++) {
        content = grid.at(cell + sign * distance * grid.step(direction));
        toggle(cell, direction, sign * distance, content);
      }
    }
  }

  /** Notes that the neighbour so many steps from the cell has gained or lost this content. */
  void toggle(int cell, int direction, int steps, int content) {
    if (tabled) {
      int slot = steps > 0 ? 2 * steps - 2 : -2 * steps - 1;
      keys[cell * Grid.DIRECTIONS + direction] ^= (content ^ Grid.EMPTY) << (2 * slot);
    }
  }

  /** Side 0's line in the low {@link Line#BITS} bits, and side 1's above it. */
  int read(int cell, int direction) {
    if (!tabled) {
      return classify(cell, direction);
    }
    int key = keys[cell * Grid.DIRECTIONS + direction];
    // Stored inverted, so that zero means "not yet known".
    byte entry = table[key];
    if (entry == 0) {
      entry = (byte) ~classify(cell, direction);
      table[key] = entry;
    }
    return ~entry & 0xFF;
  }

  private int classify(int cell, int direction) {
    return Line.classify(grid, cell, direction, 0)
        | (Line.classify(grid, cell, direction, 1) << Line.BITS);
  }
}
