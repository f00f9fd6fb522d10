package nmk.server.ai.nmk.board;

import static nmk.server.ai.nmk.board.Grid.DIRECTIONS;
import static nmk.server.ai.nmk.board.Grid.EMPTY;
import static nmk.server.ai.nmk.board.Grid.NO_CELL;

import nmk.server.game.SplitMix;
import nmk.server.game.nmk.Mark;
import nmk.server.game.nmk.Position;
import org.jspecify.annotations.Nullable;

/**
 * The position as the search sees it: both sides' {@link Shape} on every empty cell, the cells by
 * threat, and the hash. A move updates only the empty cells near it on its lines, and notes each
 * change, for the undo and for the evaluation.
 */
public final class Board {
  /** A cell that is not empty counts as one with no lines. */
  private static final int BOTH_TAKEN = 0;

  private static final int MOST_CHANGES = 1 + 2 * DIRECTIONS * (Line.HORIZON + 1);
  private static final int MOVES_TO_OUTLAST_A_THREAT = 5;
  private static final long OTHER_MOVER = 0xC2B2AE3D27D4EB4FL;

  public final Grid grid;
  public final ThreatSets threats;

  /** Each cell that a move changed, above its shapes before that. */
  public final long[] changedCells;

  /** For each such cell, its {@link #lines} after the move above those before. */
  public final long[] changedLines;

  /** By ply: where its changes end, the move that led to it, and a number of its own. */
  public final int[] changesEnd;

  private final int[] moves;
  public final long[] visits;

  private final @Nullable LineReader reader;
  private final int[] lines;
  private final int[] shapes;
  private int changes;
  private int ply;
  private int mover;
  private int emptyCells;
  private long hash;
  private long movesMade;

  /** At most so many moves may be on it at once. */
  public Board(Position position, int mostMoves) {
    // One more, on which the block of a four can be tried.
    int plies = mostMoves + 1;
    grid = new Grid(position);
    threats = new ThreatSets(grid.length());
    reader = LineReader.canRead(grid) ? new LineReader(grid) : null;
    lines = new int[grid.length()];
    shapes = new int[grid.length()];
    changedCells = new long[(plies + 1) * MOST_CHANGES];
    changedLines = new long[changedCells.length];
    changesEnd = new int[plies + 1];
    visits = new long[plies + 1];
    moves = new int[plies + 2];
    for (int back = 0; back < 2 && back < position.ply(); back++) {
      moves[1 - back] = grid.index(position.move(position.ply() - back));
    }
    mover = position.toMove() == Mark.X ? 0 : 1;
    hash = key(-1 - grid.game()) ^ (mover * OTHER_MOVER);

    for (int cell = 0; cell < grid.length(); cell++) {
      if (grid.at(cell) == EMPTY) {
        open(cell);
      } else if (grid.at(cell) != Grid.WALL) {
        hash ^= key(2 * cell + grid.at(cell));
      }
    }
  }

  private void open(int cell) {
    emptyCells++;
    for (int direction = 0; direction < DIRECTIONS; direction++) {
      int both =
          reader == null
              ? LineReader.classify(grid, cell, direction)
              : reader.read(cell, direction);
      lines[cell] |= both << (Byte.SIZE * direction);
    }
    shapes[cell] = Shape.ofBothSides(lines[cell]);
    threats.move(cell, BOTH_TAKEN, shapes[cell]);
  }

  public int mover() {
    return mover;
  }

  public int waiter() {
    return mover ^ 1;
  }

  /** The moves made on this board, passes included. */
  public int ply() {
    return ply;
  }

  /** The last move for 1, the one before it for 2; {@link Grid#NO_CELL} for a pass. */
  public int moveBack(int back) {
    return moves[ply + 2 - back];
  }

  public int emptyCells() {
    return emptyCells;
  }

  public int stones() {
    return grid.area() - emptyCells;
  }

  /** Of the rules, the stones and the mover. */
  public long hash() {
    return hash;
  }

  public int shape(int side, int cell) {
    return (shapes[cell] >>> (16 * side)) & 0xFFFF;
  }

  public int threat(int side, int cell) {
    return Shape.threat(shape(side, cell));
  }

  /** A byte for each direction, with side 0's {@link Line} in its low half. */
  public int lines(int cell) {
    return lines[cell];
  }

  public int line(int side, int cell, int direction) {
    return (lines[cell] >>> (Byte.SIZE * direction + Line.BITS * side)) & Line.MASK;
  }

  public boolean mayPlay(int emptyCell) {
    return !grid.isForbidden(mover, emptyCell);
  }

  /** A mover who has only fouls left draws, whatever threatens. */
  public boolean hasMove() {
    return hasMoves(mover, 1);
  }

  /** Whether the side's threats of a few moves are sure to be played out, and not cut off so. */
  public boolean threatsHold(int side) {
    return hasMoves(side ^ 1, MOVES_TO_OUTLAST_A_THREAT);
  }

  private boolean hasMoves(int side, int wanted) {
    if (!grid.hasFouls(side)) {
      return true;
    }
    int found = 0;
    for (int cell = 0; cell < grid.length() && found < wanted; cell++) {
      found += grid.at(cell) == EMPTY && !grid.isForbidden(side, cell) ? 1 : 0;
    }
    return found == wanted;
  }

  /** A cell on which the side may make a {@link Threat#FORK}, or {@link Grid#NO_CELL}. */
  public int fork(int side) {
    if (!threats.has(side, Threat.FORK) || !threatsHold(side)) {
      return NO_CELL;
    }
    for (int word = 0; word < threats.words(); word++) {
      for (long rest = threats.exactly(side, Threat.FORK, word); rest != 0; rest &= rest - 1) {
        int cell = word * Long.SIZE + Long.numberOfTrailingZeros(rest);
        if (!grid.isForbidden(side, cell)) {
          return cell;
        }
      }
    }
    return NO_CELL;
  }

  public boolean hasFork(int side) {
    return fork(side) != NO_CELL;
  }

  /** {@link Grid#NO_CELL} passes. */
  public void play(int cell) {
    if (cell != NO_CELL) {
      grid.set(cell, mover);
      emptyCells--;
      hash ^= key(2 * cell + mover);
      change(cell, BOTH_TAKEN, BOTH_TAKEN);
      for (int direction = 0; direction < DIRECTIONS; direction++) {
        if (reader == null) {
          spreadByStones(cell, direction, grid.step(direction));
          spreadByStones(cell, direction, -grid.step(direction));
        } else {
          spread(reader, cell, direction);
        }
      }
    }
    mover ^= 1;
    hash ^= OTHER_MOVER;
    ply++;
    moves[ply + 1] = cell;
    changesEnd[ply] = changes;
    visits[ply] = ++movesMade;
  }

  public void undo() {
    int cell = moveBack(1);
    ply--;
    mover ^= 1;
    hash ^= OTHER_MOVER;
    if (cell == NO_CELL) {
      return;
    }
    grid.set(cell, EMPTY);
    emptyCells++;
    hash ^= key(2 * cell + mover);
    for (int direction = 0; reader != null && direction < DIRECTIONS; direction++) {
      reader.toggle(cell, direction, EMPTY ^ mover);
    }
    int first = changesEnd[ply];
    for (int i = first; i < changes; i++) {
      int changed = (int) (changedCells[i] >>> 32);
      threats.move(changed, shapes[changed], (int) changedCells[i]);
      shapes[changed] = (int) changedCells[i];
      lines[changed] = (int) changedLines[i];
    }
    changes = first;
  }

  private void spread(LineReader reader, int cell, int direction) {
    long window = reader.toggle(cell, direction, EMPTY ^ mover);
    int step = grid.step(direction);
    for (long empty = reader.emptyCells(window); empty != 0; empty &= empty - 1) {
      int bit = Long.numberOfTrailingZeros(empty);
      int neighbour = cell + step * reader.steps(bit);
      setLines(neighbour, direction, reader.read(window, bit, neighbour, direction));
    }
  }

  private void spreadByStones(int cell, int direction, int step) {
    int gaps = 0;
    int neighbour = cell + step;
    for (int distance = 1;
        distance <= grid.sight() && gaps <= Line.HORIZON && grid.at(neighbour) != Grid.WALL;
        distance++, neighbour += step) {
      if (grid.at(neighbour) == EMPTY) {
        gaps++;
        setLines(neighbour, direction, LineReader.classify(grid, neighbour, direction));
      }
    }
  }

  private void setLines(int cell, int direction, int both) {
    int shift = Byte.SIZE * direction;
    int after = (lines[cell] & ~(0xFF << shift)) | (both << shift);
    change(cell, after, Shape.ofBothSides(after));
  }

  private void change(int cell, int newLines, int newShapes) {
    int oldShapes = shapes[cell];
    changedCells[changes] = ((long) cell << 32) | Integer.toUnsignedLong(oldShapes);
    changedLines[changes] = ((long) newLines << 32) | Integer.toUnsignedLong(lines[cell]);
    int difference = oldShapes ^ newShapes;
    // The note is kept only if something has changed; again without a branch.
    changes += (difference | -difference) >>> 31;
    lines[cell] = newLines;
    shapes[cell] = newShapes;
    threats.move(cell, oldShapes, newShapes);
  }

  /** A Zobrist key, computed and not stored, so that a large board costs nothing to set up. */
  private static long key(int stone) {
    return SplitMix.scramble(stone * SplitMix.GAMMA);
  }
}
