package nmk.server.ai.nmk.search;

import static nmk.server.ai.nmk.board.Grid.NO_CELL;

import nmk.server.ai.nmk.board.Board;
import nmk.server.ai.nmk.board.Grid;
import nmk.server.ai.nmk.board.Line;
import nmk.server.ai.nmk.board.Threat;
import nmk.server.ai.nmk.board.ThreatSets;

/** The moves worth trying at one node, handed out best first. Each ply reuses one of these. */
public final class MoveList {
  public static final int CAPACITY = 192;

  /** With fewer candidates than this, cells that hardly touch a line are worth a look too. */
  private static final int ENOUGH = 6;

  private static final int CELL_BITS = 14;

  private final Board board;

  /** Each is a rank above a cell. */
  private final int[] entries = new int[CAPACITY];

  private final int[] setAside = new int[CAPACITY];

  private int count;
  private int setAsideCount;
  private int lastRank;

  public MoveList(Board board) {
    this.board = board;
  }

  public int count() {
    return count;
  }

  public int cell(int index) {
    return entries[index] & ((1 << CELL_BITS) - 1);
  }

  void rank(int index, int rank) {
    entries[index] = (rank << CELL_BITS) | cell(index);
  }

  /**
   * Lists the moves of a position in which neither side has a four. Against a coming fork there are
   * only its defences and one's own fours: no other move holds out longer than these. The
   * exception, which is left out, is a stone elsewhere that makes the fork a foul of renju.
   */
  public void generate(boolean exhaustive) {
    count = 0;
    setAsideCount = 0;
    int fork = board.fork(board.waiter());
    if (fork != NO_CELL) {
      addDefences(fork);
      addOwn(Threat.FOUR);
      return;
    }
    int lively = board.threats.livelyCells();
    if (exhaustive || (lively < ENOUGH && board.emptyCells() <= CAPACITY)) {
      addAll();
    } else {
      addLively(lively > CAPACITY);
    }
  }

  /** Lists the fours that could begin a winning run of them. */
  void generateFours() {
    count = 0;
    // Any four wins if its block is a foul.
    addOwn(board.grid.hasFouls(board.waiter()) ? Threat.FOUR : Threat.FOUR_AND_BUILD);
  }

  /** Lists those that the mover's stone on this cell has made possible, or stronger. */
  void generateFoursNear(int stone) {
    count = 0;
    for (int direction = 0; direction < Grid.DIRECTIONS; direction++) {
      addFoursAlong(stone, direction, board.grid.step(direction));
      addFoursAlong(stone, direction, -board.grid.step(direction));
    }
  }

  /** Removes the move of the highest rank; {@link Grid#NO_CELL} if there is none. */
  int next() {
    if (count == 0) {
      return NO_CELL;
    }
    int best = entries[0];
    for (int i = 1; i < count; i++) {
      best = Math.max(best, entries[i]);
    }
    int index = 0;
    while (entries[index] != best) {
      index++;
    }
    entries[index] = entries[--count];
    lastRank = best >> CELL_BITS;
    return best & ((1 << CELL_BITS) - 1);
  }

  /** Sets aside the moves that rank below this. Those that are kept must be ranked anew. */
  void keepFrom(int rank) {
    int kept = 0;
    int aside = 0;
    for (int i = 0; i < count; i++) {
      int cell = cell(i);
      // Both lists are written to, since a branch would often be mispredicted.
      int below = ((entries[i] >> CELL_BITS) - rank) >>> 31;
      entries[kept] = cell;
      setAside[aside] = cell;
      kept += 1 - below;
      aside += below;
    }
    count = kept;
    setAsideCount = aside;
  }

  /** Makes the list of the moves that were set aside, and says whether there are any. */
  boolean takeBack() {
    System.arraycopy(setAside, 0, entries, 0, setAsideCount);
    count = setAsideCount;
    setAsideCount = 0;
    return count > 0;
  }

  /** The rank of the move that was handed out last. */
  int lastRank() {
    return lastRank;
  }

  private void addAll() {
    // Where the classes see the whole of a line, NONE means that no line can ever use the cell.
    int weakest = board.grid.k() - 1 <= Line.HORIZON ? Threat.ONE : Threat.NONE;
    for (int cell = 0; cell < board.grid.length(); cell++) {
      if (board.grid.at(cell) == Grid.EMPTY
          && Math.max(board.threat(0, cell), board.threat(1, cell)) >= weakest) {
        add(cell);
      }
    }
  }

  /** Where there are too many, the forcing ones come first, and then those near the last move. */
  private void addLively(boolean tooMany) {
    ThreatSets threats = board.threats;
    for (int word = 0; tooMany && word < threats.words(); word++) {
      add(word, forcing(word));
    }
    int near = board.moveBack(1) / Long.SIZE;
    for (int i = 0; i < 2 * threats.words() && count < CAPACITY; i++) {
      int word = !tooMany ? i : i % 2 == 0 ? near - i / 2 : near + i / 2 + 1;
      if (word >= 0 && word < threats.words()) {
        add(word, threats.lively(word) & ~(tooMany ? forcing(word) : 0));
      }
    }
  }

  private long forcing(int word) {
    return board.threats.atLeast(0, Threat.DOUBLE_THREE, word)
        | board.threats.atLeast(1, Threat.DOUBLE_THREE, word);
  }

  private void addOwn(int weakest) {
    for (int word = 0; word < board.threats.words(); word++) {
      add(word, board.threats.atLeast(board.mover(), weakest, word));
    }
  }

  private void add(int word, long cells) {
    for (long rest = cells; rest != 0; rest &= rest - 1) {
      add(word * Long.SIZE + Long.numberOfTrailingZeros(rest));
    }
  }

  /**
   * A fork is stopped on its own cell, on one where it would go on to win, or in caro past those.
   */
  private void addDefences(int fork) {
    Grid grid = board.grid;
    int attacker = board.waiter();
    addUnlessFour(fork);
    for (int direction = 0; direction < Grid.DIRECTIONS; direction++) {
      for (int sign = -1;
          sign <= 1 && board.line(attacker, fork, direction) >= Line.FOUR;
          sign += 2) {
        int end = grid.pastRun(fork, sign * grid.step(direction), attacker);
        if (grid.at(end) != Grid.EMPTY) {
          continue;
        }
        boolean goesOn = board.line(attacker, end, direction) >= Line.FOUR;
        if (goesOn || grid.isCaro()) {
          addUnlessFour(end);
        }
        if (goesOn && grid.isCaro()) {
          int past = grid.pastRun(end, sign * grid.step(direction), attacker);
          if (grid.at(past) == Grid.EMPTY) {
            addUnlessFour(past);
          }
        }
      }
    }
  }

  private void addUnlessFour(int cell) {
    if (board.threat(board.mover(), cell) < Threat.FOUR) {
      add(cell);
    }
  }

  private void addFoursAlong(int stone, int direction, int step) {
    int cell = stone;
    // A three lacks two stones, so the farthest cell that can share one is the third gap.
    for (int gaps = 0; gaps < 3; gaps++) {
      cell = board.grid.pastRun(cell, step, board.mover());
      if (board.grid.at(cell) != Grid.EMPTY) {
        return;
      }
      if (board.threat(board.mover(), cell) >= Threat.FOUR_AND_BUILD
          && board.line(board.mover(), cell, direction) >= Line.THREE) {
        add(cell);
      }
    }
  }

  private void add(int cell) {
    if (count < CAPACITY) {
      entries[count++] = cell;
    }
  }
}
