package nmk.server.ai.nmk;

import static nmk.server.ai.nmk.Grid.NO_CELL;

/** The moves worth trying at one node, handed out best first. Each ply reuses one of these. */
final class Moves {
  /** With no more empty cells than this, {@link #addAll} leaves out no move that matters. */
  static final int CAPACITY = 48;

  /** So that a crowd of like threats on a large board leaves room for the other kinds. */
  private static final int MAX_OF_A_KIND = 16;

  /** With this many candidates, cells that touch no line are not worth a look. */
  private static final int ENOUGH = 6;

  private static final int CELL_BITS = 14;
  private static final int TOP_RANK = 1 << 16;

  private final Board board;

  /** Each is a rank above a cell. */
  private final int[] entries = new int[CAPACITY];

  private int count;

  Moves(Board board) {
    this.board = board;
  }

  void clear() {
    count = 0;
  }

  boolean isEmpty() {
    return count == 0;
  }

  /**
   * Lists the moves of a position in which neither side has a four. Against a coming fork there are
   * only its defences and one's own fours: no other move holds out longer than these.
   */
  void generate(boolean exhaustive) {
    clear();
    ThreatLists theirs = board.threats(board.waiter());
    if (theirs.has(Threat.FORK)) {
      addDefences(theirs.first(Threat.FORK));
      addFours(Threat.FOUR);
    } else if (exhaustive) {
      addAll();
    } else {
      addPromising();
    }
  }

  /** Adds the mover's fours, from the strongest down to this threat. */
  void addFours(int weakest) {
    for (int threat = Threat.FORK; threat >= weakest; threat--) {
      addKind(board.mover(), threat, CAPACITY);
    }
  }

  /** Adds the fours that the mover's stone on this cell has made possible, or stronger. */
  void addFoursNear(int stone) {
    for (int direction = 0; direction < Grid.DIRECTIONS; direction++) {
      addFoursAlong(stone, direction, 1);
      addFoursAlong(stone, direction, -1);
    }
  }

  /** Puts this move first, if it is among them. */
  void prefer(int cell) {
    int index = indexOf(cell);
    if (index >= 0) {
      entries[index] = (TOP_RANK << CELL_BITS) | cell;
    }
  }

  /** Removes the best move that is left; {@link Grid#NO_CELL} if there is none. */
  int next() {
    if (count == 0) {
      return NO_CELL;
    }
    int best = 0;
    for (int i = 1; i < count; i++) {
      if (entries[i] > entries[best]) {
        best = i;
      }
    }
    int cell = cellAt(best);
    entries[best] = entries[--count];
    return cell;
  }

  /** A fork is stopped on its own cell, or on one where it would go on to win. */
  private void addDefences(int fork) {
    Grid grid = board.grid();
    int attacker = board.waiter();
    add(fork);
    for (int direction = 0; direction < Grid.DIRECTIONS; direction++) {
      if (Shape.line(board.shape(attacker, fork), direction) >= Line.FOUR) {
        for (int sign = -1; sign <= 1; sign += 2) {
          int end = grid.pastRun(fork, sign * grid.step(direction), attacker);
          if (grid.at(end) == Grid.EMPTY
              && Shape.line(board.shape(attacker, end), direction) >= Line.FOUR) {
            add(end);
          }
        }
      }
    }
  }

  private void addFoursAlong(int stone, int direction, int sign) {
    Grid grid = board.grid();
    int cell = stone;
    // A three lacks two stones, so the farthest cell that can share one is the third gap.
    for (int gaps = 0; gaps < 3; gaps++) {
      cell = grid.pastRun(cell, sign * grid.step(direction), board.mover());
      if (grid.at(cell) != Grid.EMPTY) {
        return;
      }
      int shape = board.shape(board.mover(), cell);
      if (Shape.threat(shape) >= Threat.FOUR_AND_BUILD
          && Shape.line(shape, direction) >= Line.THREE) {
        add(cell);
      }
    }
  }

  private void addAll() {
    // Where the classes see the whole of a line, NONE means that no line can ever use the cell.
    int weakest = board.grid().k() - 1 <= Line.HORIZON ? Threat.ONE : Threat.NONE;
    for (int threat = Threat.FORK; threat >= weakest; threat--) {
      addKindOfBothSides(threat, CAPACITY);
    }
  }

  private void addPromising() {
    for (int threat = Threat.FORK; threat >= Threat.BUILD; threat--) {
      addKindOfBothSides(threat, MAX_OF_A_KIND);
    }
    for (int threat = Threat.TWO; threat >= Threat.ONE && count < ENOUGH; threat--) {
      addKindOfBothSides(threat, MAX_OF_A_KIND);
    }
  }

  private void addKindOfBothSides(int threat, int limit) {
    addKind(board.mover(), threat, limit);
    addKind(board.waiter(), threat, limit);
  }

  private void addKind(int side, int threat, int limit) {
    ThreatLists lists = board.threats(side);
    int cell = lists.first(threat);
    for (int seen = 0; seen < limit && cell != NO_CELL && count < CAPACITY; seen++) {
      add(cell);
      cell = lists.after(cell);
    }
  }

  private void add(int cell) {
    if (count < CAPACITY && indexOf(cell) < 0) {
      int attack = Shape.worth(board.shape(board.mover(), cell));
      int defence = Shape.worth(board.shape(board.waiter(), cell));
      entries[count++] = ((3 * attack + 2 * defence) << CELL_BITS) | cell;
    }
  }

  private int indexOf(int cell) {
    for (int i = 0; i < count; i++) {
      if (cellAt(i) == cell) {
        return i;
      }
    }
    return -1;
  }

  private int cellAt(int index) {
    return entries[index] & ((1 << CELL_BITS) - 1);
  }
}
