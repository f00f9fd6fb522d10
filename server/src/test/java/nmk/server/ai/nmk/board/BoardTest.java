package nmk.server.ai.nmk.board;

import static nmk.server.game.nmk.Positions.position;
import static nmk.server.game.nmk.Positions.size;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import nmk.protocol.message.Cell;
import nmk.protocol.message.Rules;
import nmk.server.ai.nmk.eval.Evaluator;
import nmk.server.ai.nmk.eval.Score;
import nmk.server.ai.nmk.eval.WeightsFile;
import nmk.server.game.nmk.Mark;
import nmk.server.game.nmk.Position;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class BoardTest {
  @Test
  void aLineIsClassedByWhatItLacksAndByItsWaysToFinish() {
    assertThat(lineAtStar(5, "XXX*XX")).isEqualTo(Line.FIVE);
    assertThat(lineAtStar(5, ".XXX*.")).isEqualTo(Line.OPEN_FOUR);
    assertThat(lineAtStar(5, "X.X*X.X")).isEqualTo(Line.OPEN_FOUR);
    assertThat(lineAtStar(5, "OXXX*.")).isEqualTo(Line.FOUR);
    assertThat(lineAtStar(5, ".XX.*.")).isEqualTo(Line.OPEN_THREE);
    assertThat(lineAtStar(5, "O.XX*.O")).isEqualTo(Line.THREE);
    assertThat(lineAtStar(5, "..X*..")).isEqualTo(Line.OPEN_TWO);
    assertThat(lineAtStar(5, "OXX*XO")).isEqualTo(Line.NONE);
    assertThat(lineAtStar(3, ".X*.")).isEqualTo(Line.OPEN_FOUR);
    assertThat(lineAtStar(1, "O*O")).isEqualTo(Line.FIVE);
    assertThat(lineAtStar(10, "..XXXX*XXX..")).isEqualTo(Line.WIDE_THREE);
    assertThat(lineAtStar(100, "X".repeat(99) + "*")).isEqualTo(Line.FIVE);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"3-3-1", "4-4-2", "9-1-3", "1-9-4", "6-7-4", "9-9-5", "9-9-6", "9-9-7", "3-30-9"})
  void whatMovesAndUndosKeepUpToDateIsWhatTheStonesShow(String size) {
    Random random = new Random(1);
    for (Rules rules : Rules.ALL) {
      boolean possible = !rules.isRenju() || size(size).k() == 5;
      Position position = Position.empty(size(size), possible ? rules : Rules.FREE);
      Board board = new Board(position, Score.MAX_PLY);
      Evaluator evaluator = new Evaluator(board, WeightsFile.shipped());
      List<Integer> moves = emptyCells(board.grid);
      Collections.shuffle(moves, random);
      for (int move : moves) {
        board.play(move);
        position.play(board.grid.toCell(move));
        assertUpToDate(board, evaluator, position);
      }
      while (board.ply() > 0) {
        board.undo();
        position.undo();
        assertUpToDate(board, evaluator, position);
      }
    }
  }

  private static void assertUpToDate(Board board, Evaluator evaluator, Position position) {
    Board fresh = new Board(position, 0);
    assertThat(board.hash()).isEqualTo(fresh.hash());
    assertThat(evaluator.evaluate())
        .isEqualTo(new Evaluator(fresh, WeightsFile.shipped()).evaluate());
    for (int side = 0; side < 2; side++) {
      int[] counts = new int[Threat.SLOTS];
      for (int cell : emptyCells(board.grid)) {
        for (int direction = 0; direction < Grid.DIRECTIONS; direction++) {
          assertThat(board.line(side, cell, direction))
              .isEqualTo(Line.classify(board.grid, cell, direction, side));
        }
        int threat = board.threat(side, cell);
        counts[threat]++;
        Mark mark = side == 0 ? Mark.X : Mark.O;
        if (!position.hasLine(mark)) {
          assertThat(threat == Threat.WIN)
              .isEqualTo(position.wouldWin(mark, board.grid.toCell(cell)));
        }
        assertThat(((board.threats.atLeast(side, Threat.FOUR, cell / Long.SIZE) >>> cell) & 1) == 1)
            .isEqualTo(threat >= Threat.FOUR);
        assertThat(((board.threats.lively(cell / Long.SIZE) >>> cell) & 1) == 1)
            .isEqualTo(Math.max(threat, board.threat(side ^ 1, cell)) >= Threat.TWO);
      }
      for (int threat = Threat.DOUBLE_THREE; threat <= Threat.WIN; threat++) {
        assertThat(board.threats.count(side, threat)).isEqualTo(counts[threat]);
      }
    }
  }

  private static int lineAtStar(int k, String row) {
    Board board = new Board(position(k, row.replace('*', '.')), 0);
    return board.line(0, board.grid.index(new Cell(0, row.indexOf('*'))), 0);
  }

  private static List<Integer> emptyCells(Grid grid) {
    return new ArrayList<>(
        IntStream.range(0, grid.length())
            .filter(cell -> grid.at(cell) == Grid.EMPTY)
            .boxed()
            .toList());
  }
}
