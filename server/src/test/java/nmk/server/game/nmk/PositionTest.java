package nmk.server.game.nmk;

import static nmk.server.game.nmk.Positions.exactPosition;
import static nmk.server.game.nmk.Positions.position;
import static nmk.server.game.nmk.Positions.randomSize;
import static nmk.server.game.nmk.Positions.shuffledEmptyCells;
import static nmk.server.game.nmk.Positions.size;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.util.Random;
import nmk.protocol.message.Cell;
import nmk.protocol.message.Rules;
import nmk.protocol.message.Size;
import nmk.server.game.nmk.Position.Status;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PositionTest {
  private final Random random = new Random(1);

  @Test
  void fillingTheGapBetweenThreeAndTwoWinsWithSix() {
    Position position = position(5, "XXX.XX.", "OO.OO.O");
    position.play(new Cell(0, 3));
    assertThat(position.status()).isEqualTo(Status.WON);
    assertThat(position.longestRunThrough(new Cell(0, 3))).hasSize(6);
  }

  @Test
  void whereOnlyExactlyFiveWinSixDoNot() {
    Position position = exactPosition(5, "XXX.XX.", "OO.OO.O", ".......");
    position.play(new Cell(0, 3));
    assertThat(position.status()).isEqualTo(Status.OPEN);
  }

  @Test
  void aMoveThatIsTooLongOneWayStillWinsAnother() {
    Position position = exactPosition(3, "XX.X", "OOXO", "O.XO");
    position.play(new Cell(0, 2));
    assertThat(position.hasLine(Mark.X)).isTrue();
    assertThat(position.longestRunThrough(new Cell(0, 2)))
        .containsExactly(new Cell(0, 2), new Cell(1, 2), new Cell(2, 2));
  }

  @Test
  void aGameIsDeadWhenEveryLineLeftWouldBeTooLong() {
    assertThat(position(3, "XX.XXOO.OO").status()).isEqualTo(Status.OPEN);
    assertThat(exactPosition(3, "XX.XXOO.OO").status()).isEqualTo(Status.DEAD);
    assertThat(exactPosition(3, "XXXXOOOO.").status()).isEqualTo(Status.DEAD);
  }

  @Test
  void aLineMadeWithTheLastCellIsAWin() {
    Position position = position(3, "XOX", "OXO", "OX.");
    assertThat(position.status()).isEqualTo(Status.OPEN);
    position.play(new Cell(2, 2));
    assertThat(position.status()).isEqualTo(Status.WON);
  }

  @Test
  void anOpenLineThatNeedsMoreMovesThanAreLeftIsDead() {
    assertThat(position(3, "OX...", "XOXOX").status()).isEqualTo(Status.DEAD);
    assertThat(position(3, "OX...", "XOXOO").status()).isEqualTo(Status.OPEN);
    assertThat(position(3, "OX..O", "XOXOX").status()).isEqualTo(Status.DEAD);
  }

  @Test
  void aMatrixNeedNotBeReachable() {
    Position position = position(3, "XXX", "OOO", "XXX");
    assertThat(position.hasLine(Mark.X)).isTrue();
    assertThat(position.hasLine(Mark.O)).isTrue();
    assertThat(position.isFull()).isTrue();
  }

  @Test
  void inAMatrixTheSideWithFewerMarksIsToMove() {
    assertThat(position(3, "XX..").toMove()).isEqualTo(Mark.O);
    assertThat(position(3, "OO..").toMove()).isEqualTo(Mark.X);
    assertThat(position(3, "XO..").toMove()).isEqualTo(Mark.X);
  }

  @Test
  void aMatrixOfAnotherShapeOrWithOtherNumbersIsRefused() {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Position.of(size("2-2-2"), new int[][] {{0, 0}, {0}}));
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Position.of(size("1-2-2"), new int[][] {{0, 3}}));
  }

  @Test
  void theLargestBoardCanBeWonOnItsDiagonal() {
    Position position = Position.empty(size("100-100-100"));
    for (int i = 0; i < 99; i++) {
      position.play(new Cell(i, i));
      position.play(new Cell(i, i + 1));
    }
    assertThat(position.status()).isEqualTo(Status.OPEN);
    position.play(new Cell(99, 99));
    assertThat(position.hasLine(Mark.X)).isTrue();
    assertThat(position.lastMove()).isEqualTo(new Cell(99, 99));
  }

  @Test
  void randomGamesOnRandomBoardsAgreeWithTheNaiveRules() {
    for (int game = 0; game < 250; game++) {
      checkRandomGame(randomSize(random, 8));
    }
  }

  @Test
  @Timeout(60)
  void aBoardOfThreesThatAllDependOnEachOtherIsStillJudged() {
    String[] tile = {"X.X...", "...X.X", "..XX.."};
    int[][] matrix = new int[100][100];
    for (int cell = 0; cell < 100 * 100; cell++) {
      int row = cell / 100;
      matrix[row][cell % 100] = row >= 70 ? 2 : ".X".indexOf(tile[row % 3].charAt(cell % 100 % 6));
    }
    assertThat(Position.of(new Size(100, 100, 5), matrix, Rules.RENJU).forbiddenPoints())
        .isNotEmpty();
  }

  @Test
  void randomGamesOfRenjuAgreeWithTheNaiveRules() {
    for (int game = 0; game < 15; game++) {
      checkRandomGame(new Size(7 + game % 3, 8, 5), Rules.RENJU);
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"1-1-1", "4-4-1", "1-12-3", "12-1-3", "2-9-4", "9-3-5", "1-100-6"})
  void randomGamesOnOddBoardsAgreeWithTheNaiveRules(String size) {
    for (int game = 0; game < 10; game++) {
      checkRandomGame(size(size));
    }
  }

  private void checkRandomGame(Size size) {
    for (Rules rules : Rules.ALL) {
      if (!rules.isRenju() || size.k() == 5) {
        checkRandomGame(size, rules);
      }
    }
  }

  private void checkRandomGame(Size size, Rules rules) {
    Position position = Position.empty(size, rules);
    for (Cell cell : shuffledEmptyCells(position, random)) {
      position.play(cell);
      assertThat(position.status())
          .as("%s %s", size, position.rows())
          .isEqualTo(naive(position).status());
      assertThat(position.forbiddenPoints()).isEqualTo(naive(position).forbiddenPoints());
      assertThat(position.longestRunThrough(cell))
          .hasSize(naive(position).longestRunThrough(cell))
          .allMatch(member -> position.at(member) == position.at(cell))
          .matches(run -> run.contains(cell) || (!rules.isFree() && run.isEmpty()));
    }
    while (position.ply() > 0) {
      position.undo();
      assertThat(position.status()).isEqualTo(naive(position).status());
    }
    assertThat(position.rows()).isEqualTo(Position.empty(size).rows());
  }

  private static NaiveRules naive(Position position) {
    Mark toMove = position.ply() % 2 == 0 ? Mark.X : Mark.O;
    return new NaiveRules(position.rows(), position.size().k(), position.rules(), toMove);
  }
}
