package nmk.server.ai.nmk.puzzle;

import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;
import nmk.protocol.message.Cell;
import nmk.server.ai.Budget;
import nmk.server.ai.nmk.board.Board;
import nmk.server.ai.nmk.board.Grid;
import nmk.server.ai.nmk.eval.Score;
import nmk.server.ai.nmk.puzzle.ForcedWins.Reach;
import nmk.server.ai.nmk.search.ThreatSearch;
import nmk.server.ai.nmk.search.WindowHeuristic;
import nmk.server.game.nmk.Position;
import org.jspecify.annotations.Nullable;

/**
 * What comes of a move in a puzzle.
 *
 * @param wins whether it still wins in time
 * @param reply the defence that holds out longest
 * @param next after a move that wins, one that goes on to win after that defence
 */
public record Answer(boolean wins, Cell reply, @Nullable Cell next) {
  private static final int NODES = 500_000;

  /**
   * The position must still be open after the move, whose side had to win within so many moves,
   * that one included.
   */
  public static Answer to(Position after, int within, BooleanSupplier stop) {
    Board board = new Board(after, Score.MAX_PLY);
    Cell reply = longestDefence(board, within - 1, stop);
    if (!wins(after, within, stop)) {
      return new Answer(false, reply, null);
    }
    board.play(board.grid.index(reply));
    Optional<Cell> next =
        Stream.of(Reach.values())
            .flatMap(reach -> search(board, reach, stop).winningMoves(within - 1).limit(1).boxed())
            .findFirst()
            .map(board.grid::toCell);
    return new Answer(true, reply, next.orElse(null));
  }

  /** The narrower searches come first: the widest gives up where it cannot refute every move. */
  static boolean wins(Position after, int within, BooleanSupplier stop) {
    Position before = after.copy();
    before.undo();
    Board board = new Board(before, Score.MAX_PLY);
    int move = board.grid.index(after.lastMove());
    return Stream.of(Reach.values())
        .anyMatch(reach -> search(board, reach, stop).winsWith(move, within));
  }

  private static Cell longestDefence(Board board, int left, BooleanSupplier stop) {
    int plain = ThreatSearch.plainMove(board);
    if (plain != Grid.NO_CELL && !ThreatSearch.hasChoiceOfBlocks(board)) {
      return board.grid.toCell(plain);
    }
    ForcedWins wins =
        search(
            board,
            left > ForcedWins.MOST_MOVES_WITH_QUIET_ONES ? Reach.THREATS : Reach.EVERY_MOVE,
            stop);
    int best = Grid.NO_CELL;
    int longest = 0;
    for (int cell : wins.defences()) {
      board.play(cell);
      // Only a defence that outlasts the best so far is looked at more closely.
      while (longest <= left && (longest == 0 || !wins.winsWithin(longest))) {
        best = cell;
        longest++;
      }
      board.undo();
    }
    return board.grid.toCell(
        best != Grid.NO_CELL ? best : WindowHeuristic.favouritesOn(board).getFirst());
  }

  private static ForcedWins search(Board board, Reach reach, BooleanSupplier stop) {
    return new ForcedWins(board, reach, Budget.until(stop).withNodes(NODES));
  }
}
