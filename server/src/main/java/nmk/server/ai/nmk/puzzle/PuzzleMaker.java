package nmk.server.ai.nmk.puzzle;

import java.util.function.Function;
import java.util.List;
import nmk.server.ai.nmk.search.ThreatSearch;
import java.util.SplittableRandom;
import nmk.server.ai.nmk.board.Threat;
import java.util.stream.IntStream;
import nmk.server.ai.nmk.board.Grid;
import nmk.server.ai.nmk.board.Board;
import java.util.ArrayList;
import nmk.server.game.nmk.Position;
import nmk.protocol.message.Cell;
import nmk.server.ai.Budget;
import java.util.Optional;
import nmk.server.ai.nmk.search.WindowHeuristic;
import nmk.server.ai.nmk.puzzle.ForcedWins.Reach;

/**
 * Plays careless games until one has a position whose shortest win is proven to have the length
 * that is asked for. The same seed gives the same puzzles.
 *
 * <p>A long win can be proven the shortest only if the attacker has no time for a quiet move. So in
 * a long puzzle the defender has just made a double three, and the win is a series of fours.
 */
public final class PuzzleMaker {
  /** The moves that lead to a puzzle, and each move that wins it. */
  public record Found(List<Cell> moves, List<Cell> winning) {}

  /** More would make a puzzle that any move solves. */
  private static final int MOST_SOLUTIONS = 4;

  private static final int MOST_STONES = 110;
  private static final int NODES_TO_SUSPECT = 3_000;
  private static final int NODES_TO_PROVE = 400_000;
  private static final double WHIM = 3;

  private final Position empty;
  private final int length;
  private final boolean isLong;
  private final SplittableRandom random;

  public PuzzleMaker(Position empty, int length, SplittableRandom random) {
    this.empty = empty;
    this.length = length;
    this.random = random;
    isLong = length > ForcedWins.MOST_MOVES_WITH_QUIET_ONES;
  }

  /** Empty if the budget ends first. Some boards have no puzzle of this length at all. */
  public Optional<Found> next(Budget budget) {
    while (!budget.isSpent()) {
      Optional<Found> found = new Playout(budget).search();
      if (found.isPresent()) {
        return found;
      }
    }
    return Optional.empty();
  }

  private final class Playout {
    private final Board board = new Board(empty, MOST_STONES + 4 * length);
    private final List<Integer> played = new ArrayList<>();
    private final Budget budget;

    Playout(Budget budget) {
      this.budget = budget;
    }

    Optional<Found> search() {
      while (played.size() < MOST_STONES && board.emptyCells() > 2 && !budget.isSpent()) {
        budget.count(board.grid.area());
        if (board.threats.has(board.mover(), Threat.WIN) || !board.hasMove()) {
          break;
        }
        boolean forced = board.threats.has(board.waiter(), Threat.WIN);
        int careless = forced ? ThreatSearch.plainMove(board) : buildingMove();
        if (careless == Grid.NO_CELL) {
          break;
        }
        int danger = forced ? Grid.NO_CELL : danger(length - 1);
        for (int last : lastMoves(careless, forced, danger)) {
          Optional<Found> found = puzzleAfter(last);
          if (found.isPresent()) {
            return found;
          }
        }
        play(danger != Grid.NO_CELL && board.mayPlay(danger) ? danger : careless);
      }
      return Optional.empty();
    }

    private int[] lastMoves(int careless, boolean forced, int danger) {
      if (forced || danger != Grid.NO_CELL) {
        return new int[0];
      }
      return !isLong
          ? new int[] {careless}
          : IntStream.range(0, board.grid.length())
              .filter(cell -> board.threat(board.mover(), cell) == Threat.DOUBLE_THREE)
              .filter(board::mayPlay)
              .toArray();
    }

    /** It saves its fours and double threats, of which the puzzles are made. */
    private int buildingMove() {
      return new WindowHeuristic(board.grid, board.mover(), !isLong, WHIM, random)
          .favourites().stream()
              .filter(cell -> board.threat(board.mover(), cell) < Threat.DOUBLE_THREE)
              .findFirst()
              .orElseGet(this::anyQuietMove);
    }

    private int anyQuietMove() {
      int[] cells =
          IntStream.range(0, board.grid.length())
              .filter(cell -> board.threat(board.mover(), cell) >= Threat.BUILD)
              .filter(cell -> board.threat(board.mover(), cell) < Threat.DOUBLE_THREE)
              .filter(board::mayPlay)
              .toArray();
      return cells.length == 0 ? Grid.NO_CELL : cells[random.nextInt(cells.length)];
    }

    /** The cell with which the waiter would begin a win within so many moves, if it were to move. */
    private int danger(int moves) {
      board.play(Grid.NO_CELL);
      int cell =
          quickly(wins -> {
            int shortest = wins.shortest(moves);
            return shortest == 0
                ? Grid.NO_CELL
                : wins.winningMoves(shortest).findFirst().orElse(Grid.NO_CELL);
          });
      board.undo();
      return cell;
    }

    private Optional<Found> puzzleAfter(int last) {
      play(last);
      boolean suspect = quickly(wins -> wins.shortest(length)) == length;
      List<Cell> winning = suspect ? provenSolutions() : List.of();
      Found found = new Found(played.stream().map(board.grid::toCell).toList(), winning);
      board.undo();
      played.removeLast();
      return Optional.of(found).filter(_ -> !winning.isEmpty());
    }

    private <T> T quickly(Function<ForcedWins, T> question) {
      return ask(isLong ? Reach.FOURS : Reach.THREATS, NODES_TO_SUSPECT, question);
    }

    private List<Cell> provenSolutions() {
      return ask(
          Reach.EVERY_MOVE,
          NODES_TO_PROVE,
          wins -> {
            if (wins.winsWithin(length - 1)) {
              return List.of();
            }
            int[] cells = wins.winningMoves(length).limit(MOST_SOLUTIONS + 1).toArray();
            return wins.hasGivenUp() || cells.length > MOST_SOLUTIONS
                ? List.of()
                : IntStream.of(cells).sorted().mapToObj(board.grid::toCell).toList();
          });
    }

    private <T> T ask(Reach reach, int nodes, Function<ForcedWins, T> question) {
      Budget part = budget.untilStopped().withNodes(nodes);
      T answer = question.apply(new ForcedWins(board, reach, part));
      budget.count((int) part.nodes());
      return answer;
    }

    private void play(int cell) {
      board.play(cell);
      played.add(cell);
    }
  }
}
