package nmk.server.ai.nmk.eval;

import static nmk.server.game.nmk.Positions.emptyCells;
import static nmk.server.game.nmk.Positions.position;
import static nmk.server.game.nmk.Positions.randomPosition;
import static nmk.server.game.nmk.Positions.size;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import nmk.protocol.message.Cell;
import nmk.server.ai.nmk.board.Board;
import nmk.server.game.nmk.Position;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class EvaluatorTest {
  @ParameterizedTest
  @ValueSource(strings = {"15-15-5", "6-7-4", "12-12-7", "100-100-5"})
  void askedOnlyNowAndThenOnAWalkThroughTheTreeItAgreesWithAFreshOne(String size) {
    Random random = new Random(1);
    Position position = randomPosition(size(size), 4, random);
    Board board = new Board(position, Score.MAX_PLY);
    Evaluator evaluator = new Evaluator(board, WeightsFile.shipped());
    for (int step = 0; step < 400; step++) {
      if (random.nextInt(20) < board.ply()) {
        board.undo();
        position.undo();
      } else {
        List<Cell> empty = emptyCells(position);
        position.play(empty.get(random.nextInt(empty.size())));
        board.play(board.grid.index(position.lastMove()));
      }
      if (random.nextInt(3) == 0) {
        assertThat(evaluator.evaluate()).isEqualTo(evaluate(position));
      }
    }
  }

  @Test
  void aTurnedOrMirroredBoardHasTheSameScore() {
    Random random = new Random(2);
    for (int i = 0; i < 30; i++) {
      Position position = randomPosition(size("11-11-5"), 20, random);
      Position mirrored = map(position, cell -> new Cell(cell.row(), 10 - cell.col()));
      Position turned = map(position, cell -> new Cell(cell.col(), 10 - cell.row()));
      assertThat(List.of(evaluate(mirrored), evaluate(turned))).containsOnly(evaluate(position));
    }
  }

  @Test
  void aMirroredMoveHasTheSameLikelihoodEvenAtTheEdge() {
    Position position = Position.empty(size("11-11-5"));
    List.of(new Cell(5, 5), new Cell(6, 1), new Cell(5, 10)).forEach(position::play);
    UnaryOperator<Cell> mirror = cell -> new Cell(cell.row(), 10 - cell.col());
    for (Cell cell : emptyCells(position)) {
      assertThat(logit(map(position, mirror), mirror.apply(cell))).isEqualTo(logit(position, cell));
    }
  }

  @Test
  void onACrowdedHugeBoardTheSideWithAllThePairsIsAheadAndNotOffTheScale() {
    String[] rows = new String[100];
    for (int row = 0; row < rows.length; row++) {
      rows[row] =
          (row % 7 == 0 ? "..XX......" : row % 7 == 3 ? ".O.....O.." : "..........").repeat(10);
    }
    assertThat(evaluate(position(5, rows))).isBetween(Score.PER_LOGIT, 25 * Score.PER_LOGIT);
  }

  private static int logit(Position position, Cell cell) {
    Board board = new Board(position, 0);
    Policy policy = new Evaluator(board, WeightsFile.shipped()).policy;
    policy.look();
    return policy.logit(board.grid.index(cell));
  }

  @Test
  void twoPairsCountForMoreCloseTogetherThanFarApart() {
    assertThat(evaluate(pairs(2))).isGreaterThan(evaluate(pairs(14)));
  }

  /** X is to move with two pairs, side by side, and O's stones lie in the corners. */
  private static Position pairs(int rowsApart) {
    String[] rows = IntStream.range(0, 25).mapToObj(_ -> ".".repeat(12)).toArray(String[]::new);
    rows[0] = rows[24] = "O..........O";
    rows[5] = rows[5 + rowsApart] = ".....XX.....";
    return position(5, rows);
  }

  private static Position map(Position position, UnaryOperator<Cell> symmetry) {
    Position image = Position.empty(position.size());
    IntStream.rangeClosed(1, position.ply())
        .forEach(ply -> image.play(symmetry.apply(position.move(ply))));
    return image;
  }

  private static int evaluate(Position position) {
    return new Evaluator(new Board(position, 0), WeightsFile.shipped()).evaluate();
  }
}
