package nmk.server.ai.nmk.learn;

import java.util.Arrays;
import nmk.server.ai.nmk.board.Board;
import nmk.server.ai.nmk.board.Crossing;
import nmk.server.ai.nmk.board.Grid;
import nmk.server.ai.nmk.eval.MoveFeatures;
import nmk.server.ai.nmk.eval.ValueHead;
import nmk.server.ai.nmk.eval.Weights;
import nmk.server.ai.nmk.search.MoveList;

/**
 * A position to learn from, with the mover as side 0.
 *
 * @param crossings each as its track, above its cell's place among the moves, above its row
 * @param head the {@link ValueHead} that judges it
 * @param chance the mover's expected share of the point
 * @param set where its set of {@link MoveFeatures} begins
 * @param moves the features of each candidate, the best move's first; or none
 */
@SuppressWarnings("ArrayRecordComponent") // Never compared.
public record Example(int[] crossings, int head, float chance, int set, long[] moves) {
  /** A board of self-play has at most 30 cells a side, and so no more tracks than this. */
  static final int MOST_TRACKS = 256;

  /** Above every place in a {@link MoveList}. */
  static final int NOT_A_MOVE = 255;

  /** Makes the examples of one board, as a game is played on it. */
  public static final class Maker {
    private final Board board;
    private final MoveFeatures features;
    private final MoveList candidates;
    private final int[] places;
    private final int[] crossings;

    public Maker(Board board) {
      this.board = board;
      features = new MoveFeatures(board);
      candidates = new MoveList(board);
      places = new int[board.grid.length()];
      crossings = new int[2 * Grid.DIRECTIONS * board.grid.area()];
    }

    /** With {@link Grid#NO_CELL} for the best move, only the value is learned. */
    public Example make(float chance, int best) {
      Arrays.fill(places, NOT_A_MOVE);
      int set = features.look();
      long[] moves = best == Grid.NO_CELL ? new long[0] : listMoves(best);
      int count = 0;
      for (int word = 0; word < board.threats.words(); word++) {
        for (long rest = board.threats.lively(word); rest != 0; rest &= rest - 1) {
          count = addCrossings(word * Long.SIZE + Long.numberOfTrailingZeros(rest), count);
        }
      }
      return new Example(
          Arrays.copyOf(crossings, count), ValueHead.forK(board.grid.k()), chance, set, moves);
    }

    private long[] listMoves(int best) {
      candidates.generate(false);
      long[] moves = new long[candidates.count() + 1];
      int count = 0;
      for (int i = -1; i < candidates.count(); i++) {
        int cell = i < 0 ? best : candidates.cell(i);
        if (places[cell] == NOT_A_MOVE) {
          places[cell] = count;
          moves[count++] = features.of(cell);
        }
      }
      return Arrays.copyOf(moves, count);
    }

    private int addCrossings(int cell, int count) {
      for (int role = 0; role < 2; role++) {
        long all = Crossing.all(board.lines(cell), board.mover() ^ role);
        for (int direction = 0; all != 0 && direction < Grid.DIRECTIONS; direction++) {
          int crossing = Grid.along(all, direction);
          crossings[count] =
              (Grid.along(board.grid.tracksThrough(cell), direction) << 24)
                  | (places[cell] << 16)
                  | Weights.row(role, crossing);
          count += crossing == Crossing.NONE ? 0 : 1;
        }
      }
      return count;
    }
  }

  static int track(int crossing) {
    return crossing >>> 24;
  }

  static int move(int crossing) {
    return (crossing >>> 16) & 0xFF;
  }

  static int row(int crossing) {
    return crossing & 0xFFFF;
  }
}
