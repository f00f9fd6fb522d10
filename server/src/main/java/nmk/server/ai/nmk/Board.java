package nmk.server.ai.nmk;

import static nmk.server.ai.nmk.Grid.DIRECTIONS;
import static nmk.server.ai.nmk.Grid.EMPTY;

/**
 * The position as the search sees it: each side's {@link Shape} on every empty cell, the cells by
 * threat, the evaluation and the hash. A move updates only the empty cells near it on its lines.
 */
final class Board {
  /** What it is worth to have the move. */
  private static final int TEMPO = 60;

  private final Grid grid;
  private final LineReader lines;
  private final char[] shapes;
  private final ThreatLists[] threats;
  private final int[] worths = new int[2];
  private int mover;
  private int emptyCells;
  private long hash;

  Board(Grid grid) {
    this.grid = grid;
    lines = new LineReader(grid);
    shapes = new char[2 * grid.length()];
    threats = new ThreatLists[] {new ThreatLists(grid.length()), new ThreatLists(grid.length())};
    for (int cell = 0; cell < grid.length(); cell++) {
      if (grid.at(cell) == EMPTY) {
        start(cell);
      }
    }
  }

  Grid grid() {
    return grid;
  }

  int mover() {
    return mover;
  }

  int waiter() {
    return mover ^ 1;
  }

  int emptyCells() {
    return emptyCells;
  }

  /** Of the moves made on this board, whatever their order. */
  long hash() {
    return hash;
  }

  ThreatLists threats(int side) {
    return threats[side];
  }

  int shape(int side, int cell) {
    return shapes[2 * cell + side];
  }

  int threat(int side, int cell) {
    return Shape.threat(shape(side, cell));
  }

  /** A guess at the score for the mover. */
  int evaluate() {
    return Score.guess(worths[mover] - worths[waiter()] + TEMPO);
  }

  void play(int cell) {
    grid.set(cell, mover);
    close(cell);
    toggle(cell, mover);
    mover ^= 1;
  }

  /** Takes back the last move, which was on this cell. */
  void undo(int cell) {
    mover ^= 1;
    grid.set(cell, EMPTY);
    toggle(cell, mover);
    // The cell's own shapes were left alone while it was taken, and are right again now.
    open(cell);
  }

  private void start(int cell) {
    int first = 0;
    int second = 0;
    for (int direction = 0; direction < DIRECTIONS; direction++) {
      lines.start(cell, direction);
      int both = lines.read(cell, direction);
      first = Shape.withLine(first, direction, both & Line.MASK);
      second = Shape.withLine(second, direction, both >> Line.BITS);
    }
    shapes[2 * cell] = (char) first;
    shapes[2 * cell + 1] = (char) second;
    open(cell);
  }

  private void open(int cell) {
    emptyCells++;
    for (int side = 0; side < 2; side++) {
      threats[side].add(cell, threat(side, cell));
      worths[side] += Shape.worth(shape(side, cell));
    }
  }

  private void close(int cell) {
    emptyCells--;
    for (int side = 0; side < 2; side++) {
      threats[side].remove(cell);
      worths[side] -= Shape.worth(shape(side, cell));
    }
  }

  /** Spreads the news that a stone has come or gone. */
  private void toggle(int cell, int side) {
    hash ^= scramble(2 * cell + side);
    for (int direction = 0; direction < DIRECTIONS; direction++) {
      spread(cell, side, direction, 1);
      spread(cell, side, direction, -1);
    }
  }

  private void spread(int cell, int side, int direction, int sign) {
    int step = sign * grid.step(direction);
    int gaps = 0;
    for (int distance = 1; distance < grid.k() && gaps <= Line.HORIZON; distance++) {
      int neighbour = cell + distance * step;
      int content = grid.at(neighbour);
      if (content == Grid.WALL) {
        return;
      }
      if (content == EMPTY) {
        gaps++;
        lines.toggle(neighbour, direction, -sign * distance, side);
        int both = lines.read(neighbour, direction);
        setLine(0, neighbour, direction, both & Line.MASK);
        setLine(1, neighbour, direction, both >> Line.BITS);
      }
    }
  }

  private void setLine(int side, int cell, int direction, int line) {
    int before = shape(side, cell);
    int after = Shape.withLine(before, direction, line);
    if (after == before) {
      return;
    }
    shapes[2 * cell + side] = (char) after;
    worths[side] += Shape.worth(after) - Shape.worth(before);
    if (Shape.threat(after) != Shape.threat(before)) {
      threats[side].remove(cell);
      threats[side].add(cell, Shape.threat(after));
    }
  }

  /** A Zobrist key, computed and not stored, so that a large board costs nothing to set up. */
  private static long scramble(int stone) {
    long bits = stone * 0x9E3779B97F4A7C15L;
    bits = (bits ^ (bits >>> 30)) * 0xBF58476D1CE4E5B9L;
    bits = (bits ^ (bits >>> 27)) * 0x94D049BB133111EBL;
    return bits ^ (bits >>> 31);
  }
}
