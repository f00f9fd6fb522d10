package nmk.server.ai.nmk.puzzle;

import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import nmk.protocol.message.Cell;
import nmk.server.ai.Budget;
import nmk.server.ai.nmk.board.Board;
import nmk.server.ai.nmk.puzzle.ForcedWins.Reach;
import nmk.server.game.nmk.Position;

/**
 * Makes positions until it can prove of one that its shortest win has the length that is asked for.
 * The same seed gives the same puzzles.
 */
public final class PuzzleMaker {
  /** The moves that lead to a puzzle, and each move that wins it. */
  public record Found(List<Cell> moves, List<Cell> winning) {}

  /** More would make a puzzle that any move solves. */
  private static final int MOST_SOLUTIONS = 3;

  private static final int NODES_TO_PROVE = 150_000;

  /** A longer win can be proven the shortest only if the attacker has no time for a quiet move. */
  private static final int LONGEST_FROM_A_GAME = 4;

  private final Position empty;
  private final int length;
  private final SplittableRandom random;

  public PuzzleMaker(Position empty, int length, SplittableRandom random) {
    this.empty = empty;
    this.length = length;
    this.random = random;
  }

  /** Empty if the budget ends first. Some boards have no puzzle of this length at all. */
  public Optional<Found> next(Budget budget) {
    while (!budget.isSpent()) {
      Optional<List<Cell>> moves =
          length <= LONGEST_FROM_A_GAME
              ? new CarelessGame(empty, length, random, budget).playUntilLost()
              : new ChainOfFours(empty, length, random, budget).compose();
      Optional<Found> found = moves.flatMap(each -> prove(each, budget));
      if (found.isPresent()) {
        return found;
      }
    }
    return Optional.empty();
  }

  private Optional<Found> prove(List<Cell> moves, Budget budget) {
    Position position = empty.copy();
    for (Cell move : moves) {
      if (position.foulAt(move) != null) {
        return Optional.empty();
      }
      position.play(move);
    }
    Board board = new Board(position, 2 * length);
    int[] cells =
        ForcedWins.ask(
            board,
            Reach.EVERY_MOVE,
            NODES_TO_PROVE,
            budget,
            wins -> {
              int[] found =
                  wins.winsWithin(length - 1) ? new int[0] : wins.winningMoves(length).toArray();
              return wins.hasGivenUp() ? new int[0] : found;
            });
    List<Cell> winning = IntStream.of(cells).sorted().mapToObj(board.grid::toCell).toList();
    return Optional.of(new Found(moves, winning))
        .filter(_ -> !winning.isEmpty() && winning.size() <= MOST_SOLUTIONS);
  }
}
