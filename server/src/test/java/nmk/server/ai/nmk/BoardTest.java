package nmk.server.ai.nmk;

import static nmk.server.game.nmk.Positions.position;
import static nmk.server.game.nmk.Positions.randomPosition;
import static nmk.server.game.nmk.Positions.size;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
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
    assertThat(lineAtStar(10, "..XXXX*XXX..")).isEqualTo(Line.OPEN_THREE);
    assertThat(lineAtStar(100, "X".repeat(99) + "*")).isEqualTo(Line.FIVE);
  }

  @ParameterizedTest
  @ValueSource(strings = {"3-3-1", "4-4-2", "9-1-3", "6-7-4", "9-9-5", "9-9-6", "9-9-7", "3-30-9"})
  void whatMovesAndUndosKeepUpToDateIsWhatTheStonesShow(String size) {
    Random random = new Random(1);
    for (int game = 0; game < 4; game++) {
      Board board = new Board(new Grid(randomPosition(size(size), game, random)));
      int evaluation = board.evaluate();
      List<Integer> moves = emptyCells(board.grid());
      Collections.shuffle(moves, random);
      for (int move : moves) {
        board.play(move);
        assertUpToDate(board);
      }
      Collections.reverse(moves);
      for (int move : moves) {
        board.undo(move);
        assertUpToDate(board);
      }
      assertThat(board.evaluate()).isEqualTo(evaluation);
      assertThat(board.hash()).isZero();
    }
  }

  private static void assertUpToDate(Board board) {
    for (int side = 0; side < 2; side++) {
      int[] expected = new int[board.grid().length()];
      Arrays.fill(expected, -1);
      int[] listed = expected.clone();
      for (int cell : emptyCells(board.grid())) {
        int shape = 0;
        for (int direction = 0; direction < Grid.DIRECTIONS; direction++) {
          shape =
              Shape.withLine(shape, direction, Line.classify(board.grid(), cell, direction, side));
        }
        assertThat(board.shape(side, cell)).isEqualTo(shape);
        expected[cell] = Shape.threat(shape);
      }
      ThreatLists lists = board.threats(side);
      for (int threat = 0; threat < Threat.COUNT; threat++) {
        for (int cell = lists.first(threat); cell != Grid.NO_CELL; cell = lists.after(cell)) {
          listed[cell] = threat;
        }
      }
      assertThat(listed).isEqualTo(expected);
    }
  }

  private static int lineAtStar(int k, String row) {
    Position position = position(k, row.replace('*', '.'));
    Board board = new Board(new Grid(position));
    int sideOfX = position.toMove().number() - 1;
    int cell = board.grid().step(1) + 1 + row.indexOf('*');
    return Shape.line(board.shape(sideOfX, cell), 0);
  }

  private static List<Integer> emptyCells(Grid grid) {
    return new ArrayList<>(
        IntStream.range(0, grid.length())
            .filter(cell -> grid.at(cell) == Grid.EMPTY)
            .boxed()
            .toList());
  }
}
