package nmk.server.ai.nmk.search;

import java.util.stream.LongStream;
import nmk.server.ai.nmk.board.Board;
import nmk.server.ai.nmk.board.Grid;
import nmk.server.ai.nmk.board.Line;
import nmk.server.ai.nmk.board.Threat;

/**
 * The moves that stop the waiter from winning at once. Usually that is the winning cell alone. In
 * renju it may be forbidden, and in caro a stone past the end of the line may do as well. They are
 * packed in a long, so that a search allocates nothing.
 */
public final class Blocks {
  static final long NONE = 0;

  private Blocks() {}

  /** The waiter must have a winning cell. */
  static long of(Board board) {
    int five = board.threats.first(board.waiter(), Threat.WIN);
    if (!board.grid.isCaro()) {
      return board.threats.count(board.waiter(), Threat.WIN) == 1 && board.mayPlay(five)
          ? five
          : NONE;
    }
    int direction = 0;
    while (board.line(board.waiter(), five, direction) != Line.FIVE) {
      direction++;
    }
    int step = board.grid.step(direction);
    long blocks = withIfItStops(NONE, board, board.grid.pastRun(five, step, board.waiter()));
    blocks = withIfItStops(blocks, board, board.grid.pastRun(five, -step, board.waiter()));
    return withIfItStops(blocks, board, five);
  }

  /** The same as a list of cells. */
  public static int[] cells(Board board) {
    return LongStream.iterate(of(board), rest -> rest != NONE, Blocks::rest)
        .mapToInt(Blocks::first)
        .toArray();
  }

  /** {@link Grid#NO_CELL} if there is none. */
  static int first(long blocks) {
    return (char) blocks;
  }

  static long rest(long blocks) {
    return blocks >>> Character.SIZE;
  }

  private static long withIfItStops(long blocks, Board board, int cell) {
    if (board.grid.at(cell) != Grid.EMPTY) {
      return blocks;
    }
    board.play(cell);
    boolean stops = !board.threats.has(board.mover(), Threat.WIN);
    board.undo();
    return stops ? (blocks << Character.SIZE) | cell : blocks;
  }
}
