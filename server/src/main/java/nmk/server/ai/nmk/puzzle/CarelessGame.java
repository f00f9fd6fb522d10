package nmk.server.ai.nmk.puzzle;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.function.Function;
import nmk.protocol.message.Cell;
import nmk.server.ai.Budget;
import nmk.server.ai.nmk.board.Board;
import nmk.server.ai.nmk.board.Grid;
import nmk.server.ai.nmk.board.Threat;
import nmk.server.ai.nmk.puzzle.ForcedWins.Reach;
import nmk.server.ai.nmk.search.WindowHeuristic;
import nmk.server.game.nmk.Position;

/** A game in which both sides see every forced win that is shorter than the one to be found. */
final class CarelessGame {
  /** A fuller board is hard to take in. */
  private static final int MOST_STONES = 44;

  private static final int NODES_A_QUESTION = 3000;
  private static final double WHIM = 3;

  private final Board board;
  private final int length;
  private final SplittableRandom random;
  private final Budget budget;
  private final List<Cell> played = new ArrayList<>();

  CarelessGame(Position empty, int length, SplittableRandom random, Budget budget) {
    board = new Board(empty, MOST_STONES + 2 * length + 1);
    this.length = length;
    this.random = random;
    this.budget = budget;
  }

  /**
   * The moves after which the side to move seems to win in just that length, if it comes to that.
   */
  Optional<List<Cell>> playUntilLost() {
    budget.count(board.grid.area());
    while (played.size() < MOST_STONES
        && board.emptyCells() > 2
        && board.hasMove()
        && !board.threats.has(board.mover(), Threat.WIN)) {
      budget.count(board.grid.area());
      int danger = danger();
      int move = danger != Grid.NO_CELL && board.mayPlay(danger) ? danger : buildingMove();
      board.play(move);
      played.add(board.grid.toCell(move));
      if (!board.threats.has(board.waiter(), Threat.WIN)
          && ask(wins -> wins.shortest(length)) == length) {
        return Optional.of(List.copyOf(played));
      }
    }
    return Optional.empty();
  }

  /** Where it can, it saves its fours and double threats, of which the puzzles are made. */
  private int buildingMove() {
    List<Integer> cells =
        new WindowHeuristic(board.grid, board.mover(), true, WHIM, random).favourites();
    return cells.stream()
        .filter(cell -> board.threat(board.mover(), cell) < Threat.DOUBLE_THREE)
        .findFirst()
        .orElse(cells.get(random.nextInt(cells.size())));
  }

  /** The cell with which the waiter would begin a shorter win, if it were to move. */
  private int danger() {
    board.play(Grid.NO_CELL);
    int cell =
        ask(wins -> {
          int shortest = wins.shortest(length - 1);
          return shortest == 0
              ? Grid.NO_CELL
              : wins.winningMoves(shortest).findFirst().orElse(Grid.NO_CELL);
        });
    board.undo();
    return cell;
  }

  private int ask(Function<ForcedWins, Integer> question) {
    return ForcedWins.ask(board, Reach.THREATS, NODES_A_QUESTION, budget, question);
  }
}
