package nmk.server.ai.nmk.puzzle;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.function.BooleanSupplier;
import java.util.stream.IntStream;
import nmk.protocol.message.Cell;
import nmk.protocol.message.Size;
import nmk.server.ai.Budget;
import nmk.server.ai.nmk.board.Board;
import nmk.server.ai.nmk.board.Grid;
import nmk.server.ai.nmk.board.Threat;
import nmk.server.ai.nmk.puzzle.ForcedWins.Reach;
import nmk.server.game.nmk.Direction;
import nmk.server.game.nmk.Mark;
import nmk.server.game.nmk.Position;

/**
 * Composes a position in which O has a double three, so that X can win only by a series of fours.
 * It works backwards from the end: a stone that X needs is taken away, and three are laid out with
 * which X can play it as a four.
 */
final class ChainOfFours {
  private static final List<Direction> DIRECTIONS = List.of(Direction.values());
  private static final int TRIES_A_STEP = 60;
  private static final int NODES_A_QUESTION = 5000;

  /** The stones stay within so many times K each way, so that a large board shows them at once. */
  private static final int SPREAD = 3;

  private final Position empty;
  private final int length;
  private final int k;
  private final int rows;
  private final int cols;
  private final SplittableRandom random;
  private final Budget budget;

  /** In the order in which they were laid, and counted from the corner of their area. */
  private LinkedHashMap<Cell, Mark> stones = new LinkedHashMap<>();

  ChainOfFours(Position empty, int length, SplittableRandom random, Budget budget) {
    this.empty = empty;
    this.length = length;
    this.random = random;
    this.budget = budget;
    k = empty.size().k();
    rows = Math.min(empty.size().rows(), SPREAD * k);
    cols = Math.min(empty.size().cols(), SPREAD * k);
  }

  /** Moves that lead to such a position, unless this attempt gets stuck. */
  Optional<List<Cell>> compose() {
    boolean going = step(this::layOpenThree, 2) && step(this::layDoubleThree, 2);
    Cell crossing = going ? stones.lastEntry().getKey() : null;
    for (int moves = 3; going && moves <= length; moves++) {
      going = step(this::putFourBefore, moves);
    }
    while (going && of(Mark.X).size() != of(Mark.O).size()) {
      going = step(this::evenUp, length);
    }
    return going ? Optional.of(inTurn(requireNonNull(crossing))) : Optional.empty();
  }

  /** Tries a random change until X's shortest series after it has so many moves. */
  private boolean step(BooleanSupplier change, int moves) {
    LinkedHashMap<Cell, Mark> before = stones;
    for (int tries = 0; tries < TRIES_A_STEP && !budget.isSpent(); ) {
      stones = new LinkedHashMap<>(before);
      budget.count(stones.size() + 1);
      boolean fits = change.getAsBoolean();
      if (fits && winsInJust(moves)) {
        return true;
      }
      // A change that does not fit costs little, and so counts only now and then.
      tries += fits || random.nextInt(8) == 0 ? 1 : 0;
    }
    return false;
  }

  private boolean layOpenThree() {
    return layLine(new Cell(rows / 2, cols / 2), anyDirection(), Mark.X);
  }

  /** The stone that the two share is laid last. */
  private boolean layDoubleThree() {
    Cell crossing = new Cell(random.nextInt(rows), random.nextInt(cols));
    Direction one = anyDirection();
    Direction other = anyDirection();
    boolean laid =
        one != other
            && layLine(crossing, one, Mark.O)
            && stones.remove(crossing) != null
            && layLine(crossing, other, Mark.O);
    stones.putLast(crossing, Mark.O);
    return laid;
  }

  /** An open line through the cell that is two stones short of K. */
  private boolean layLine(Cell through, Direction direction, Mark side) {
    Cell start = direction.from(through, -random.nextInt(Math.max(1, k - 2)));
    if (!IntStream.rangeClosed(-2, k - 1).allMatch(i -> isFree(direction.from(start, i)))) {
      return false;
    }
    IntStream.range(0, k - 2).forEach(i -> stones.put(direction.from(start, i), side));
    return true;
  }

  private boolean putFourBefore() {
    List<Cell> own = of(Mark.X);
    Cell four = own.get(random.nextInt(own.size()));
    stones.remove(four);
    Direction direction = anyDirection();
    Cell start = direction.from(four, -random.nextInt(k));
    Cell block = direction.from(start, random.nextInt(k));
    if (block.equals(four) || !isFree(block)) {
      return false;
    }
    for (int i = 0; i < k; i++) {
      Cell cell = direction.from(start, i);
      if (!isFree(cell) && stones.get(cell) != Mark.X) {
        return false;
      }
      if (!cell.equals(four) && !cell.equals(block)) {
        stones.put(cell, Mark.X);
      }
    }
    // Closed at one end, or the three would be open and win at once.
    Cell end = direction.from(start, random.nextBoolean() ? -1 : k);
    if (isFree(end)) {
      stones.put(end, Mark.O);
    }
    return true;
  }

  /** Gives the side that has fewer stones one more, next to one of the other's. */
  private boolean evenUp() {
    Mark side = of(Mark.X).size() > of(Mark.O).size() ? Mark.O : Mark.X;
    List<Cell> others = of(side.other());
    Cell cell =
        anyDirection()
            .from(others.get(random.nextInt(others.size())), random.nextBoolean() ? 1 : -1);
    return isFree(cell) && stones.put(cell, side) == null;
  }

  private boolean winsInJust(int moves) {
    Size size = empty.size();
    int[][] matrix = new int[size.rows()][size.cols()];
    stones.forEach((cell, mark) -> matrix[placed(cell).row()][placed(cell).col()] = mark.number());
    Position position = Position.of(size, matrix, empty.rules());
    budget.count(size.rows() * size.cols());
    if (position.status() != Position.Status.OPEN) {
      return false;
    }
    Board board = new Board(position, 2 * moves + 1);
    if (position.toMove() == Mark.O) {
      board.play(Grid.NO_CELL);
    }
    return !board.threats.has(board.waiter(), Threat.WIN)
        && ForcedWins.ask(
            board,
            Reach.FOURS,
            NODES_A_QUESTION,
            budget,
            wins -> wins.winsWithin(moves) && !wins.winsWithin(moves - 1) && !wins.hasGivenUp());
  }

  /** The order would give the solution away, so it is left to chance but for O's last move. */
  private List<Cell> inTurn(Cell last) {
    List<Cell> ofX = new ArrayList<>(of(Mark.X));
    List<Cell> ofO = new ArrayList<>(of(Mark.O));
    Collections.shuffle(ofX, random);
    Collections.shuffle(ofO, random);
    Collections.swap(ofO, ofO.indexOf(last), ofO.size() - 1);
    return IntStream.range(0, 2 * ofX.size())
        .mapToObj(i -> placed((i % 2 == 0 ? ofX : ofO).get(i / 2)))
        .toList();
  }

  /** The area lies in the middle of the board. */
  private Cell placed(Cell cell) {
    Size size = empty.size();
    return new Cell(cell.row() + (size.rows() - rows) / 2, cell.col() + (size.cols() - cols) / 2);
  }

  private List<Cell> of(Mark side) {
    return stones.keySet().stream().filter(cell -> stones.get(cell) == side).toList();
  }

  private boolean isFree(Cell cell) {
    return cell.row() >= 0
        && cell.row() < rows
        && cell.col() >= 0
        && cell.col() < cols
        && !stones.containsKey(cell);
  }

  private Direction anyDirection() {
    return DIRECTIONS.get(random.nextInt(DIRECTIONS.size()));
  }
}
