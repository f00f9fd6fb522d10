package nmk.server.ai.nmk.board;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import nmk.protocol.message.Rules;

/**
 * Gives both sides' {@link Line} through an empty cell, as a byte. For each direction, the board's
 * lines lie end to end in a strip of two bits a cell, so one read fetches all that a move can
 * change, and a cell's neighbours are the key to a table.
 */
public final class LineReader {
  /** A table takes 16^sight bytes: a megabyte at this sight. Beyond it the stones are read. */
  private static final int MAX_SIGHT = 5;

  private static final long LOW_BITS = 0x5555_5555_5555_5555L;
  private static final VarHandle LONGS =
      MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);

  // Entries are filled on first use, so a cold start pays only for the lines that it meets. Threads
  // that race for an entry write the same byte.
  private static final Map<Integer, byte[]> TABLES = new ConcurrentHashMap<>();

  private final Grid grid;
  private final int sight;
  private final int halfKey;
  private final long nearby;
  private final byte[] table;
  private final byte[] strips;

  /** For each cell and direction, the bit in the strips at which the cell's window begins. */
  private final int[] places;

  LineReader(Grid grid) {
    this.grid = grid;
    sight = grid.sight();
    halfKey = (1 << (2 * sight)) - 1;
    nearby = (LOW_BITS & ((1L << (4 * sight + 2)) - 1)) << (2 * sight);
    table =
        TABLES.computeIfAbsent(
            Rules.ALL.size() * grid.k() + grid.lineRule(), _ -> new byte[1 << (4 * sight)]);
    places = new int[grid.length() * Grid.DIRECTIONS];
    strips = new byte[grid.length() + sight * 2 * grid.linesAcross() + 32];
    Arrays.fill(strips, (byte) -1);
    layOut();
  }

  public static boolean canRead(Grid grid) {
    return grid.sight() <= MAX_SIGHT;
  }

  private void layOut() {
    int place = 0;
    for (int direction = 0; direction < Grid.DIRECTIONS; direction++) {
      int step = grid.step(direction);
      for (int start = 0; start < grid.length(); start++) {
        if (grid.at(start) != Grid.WALL && grid.at(start - step) == Grid.WALL) {
          for (int cell = start; grid.at(cell) != Grid.WALL; cell += step, place += 2) {
            places[cell * Grid.DIRECTIONS + direction] = place;
            toggle(cell, direction, Grid.WALL ^ grid.at(cell));
          }
          place += 2 * sight;
        }
      }
    }
  }

  /** Flips these bits of the cell's content, and returns the cells within twice the sight. */
  long toggle(int cell, int direction, int bits) {
    int place = places[cell * Grid.DIRECTIONS + direction];
    long word = (long) LONGS.get(strips, place >>> 3) ^ ((long) bits << ((place & 7) + 4 * sight));
    LONGS.set(strips, place >>> 3, word);
    return word >>> (place & 7);
  }

  /** A bit for each empty cell within sight of the window's middle. */
  long emptyCells(long window) {
    return (window >>> 1) & ~window & nearby;
  }

  /** How many steps from the window's middle the cell of that bit is. */
  int steps(int bit) {
    return (bit >> 1) - 2 * sight;
  }

  /** The lines through the cell at that bit of the window. */
  int read(long window, int bit, int cell, int direction) {
    int around = (int) (window >>> (bit - 2 * sight));
    int key = (around & halfKey) | ((around >>> 2) & (halfKey << (2 * sight)));
    // Stored inverted, so that zero means "not yet known".
    int entry = table[key];
    if (entry == 0) {
      entry = ~classify(grid, cell, direction);
      table[key] = (byte) entry;
    }
    return ~entry & 0xFF;
  }

  int read(int cell, int direction) {
    return read(toggle(cell, direction, 0), 4 * sight, cell, direction);
  }

  static int classify(Grid grid, int cell, int direction) {
    return Line.classify(grid, cell, direction, 0)
        | (Line.classify(grid, cell, direction, 1) << Line.BITS);
  }
}
