package nmk.server.ai.nmk;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import nmk.protocol.message.Cell;
import nmk.protocol.message.Rules;
import nmk.protocol.message.Size;
import nmk.server.ai.Effort;
import nmk.server.game.nmk.Mark;
import nmk.server.game.nmk.Position;
import nmk.server.game.nmk.Position.Status;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The computer under renju and caro. */
class OtherRulesTest {
  private final NmkOpponent engine = new NmkOpponent(1);
  private final Random random = new Random(17);

  private static Position position(Rules rules, String... rows) {
    int[][] matrix = new int[rows.length][];
    for (int row = 0; row < rows.length; row++) {
      matrix[row] = rows[row].chars().map(".XO"::indexOf).toArray();
    }
    return Position.of(new Size(rows.length, rows[0].length(), 5), matrix, rules);
  }

  private Analysis analysed(Position position, double level) {
    return engine.analyse(position, new Effort(level, 10, random.nextLong()));
  }

  @Test
  void asOItWinsByAFourWhoseBlockIsAFoul() {
    Position position =
        position(
            Rules.RENJU,
            "X........",
            ".O.......",
            "..O......",
            "...O.....",
            "..XX.....",
            "....X....",
            "....X....",
            ".........",
            "O.......X");
    assertThat(position.toMove()).isEqualTo(Mark.O);
    Analysis analysis = analysed(position, 5);
    assertThat(analysis.best()).isEqualTo(new Cell(5, 5));
    assertThat(analysis.endsIn()).isEqualTo(2);
  }

  @Test
  void aFourDoesNotWinIfItLeavesXOnlyFouls() {
    Position position =
        position(Rules.RENJU, "XXX.XXO", "OOXOOXX", "XXOOXOO", "OOXOXXO", "XOO.OXX", "XXX.XXO");
    assertThat(analysed(position, 5).endsIn()).isZero();
  }

  @ParameterizedTest
  @ValueSource(doubles = {2, 3, 5})
  void inCaroItStopsTwoFivesWithOneStone(double level) {
    Position position = position(Rules.CARO, "O.XXXX...", ".........", "O.......O");
    assertThat(analysed(position, level).best()).isEqualTo(new Cell(0, 6));
  }

  @ParameterizedTest
  @ValueSource(doubles = {1, 2, 3, 4, 5})
  void noLevelMakesAFoul(double level) {
    int temptations = 0;
    for (int game = 0; game < 100; game++) {
      Position position = scattered(new Size(9, 9, 5), Rules.RENJU, 30);
      while (position.status() == Status.OPEN) {
        Cell move = analysed(position, position.toMove() == Mark.X ? level : 2).best();
        assertThat(position.foulAt(move)).as("%s", position.rows()).isNull();
        temptations += position.toMove() == Mark.X ? position.forbiddenPoints().size() : 0;
        position.play(move);
      }
    }
    assertThat(temptations).isGreaterThan(40);
  }

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void aShortWinOrLossThatItAnnouncesHoldsAgainstEveryMove(boolean renju) {
    int checked = 0;
    for (int game = 0; game < 400; game++) {
      Size size = renju ? new Size(7, 7, 5) : new Size(5, 8, 4);
      Position position =
          scattered(size, renju ? Rules.RENJU : Rules.CARO, renju ? 26 : 12 + game % 8);
      int endsIn = position.status() == Status.OPEN ? analysed(position, 5).endsIn() : 0;
      if (endsIn != 0 && endsIn >= -2 && endsIn <= 3) {
        checked++;
        assertThat(endsIn > 0 ? wins(position, endsIn) : loses(position, -endsIn))
            .as("%s in %d", position.rows(), endsIn)
            .isTrue();
      }
    }
    assertThat(checked).isGreaterThan(40);
  }

  private static boolean wins(Position position, int moves) {
    for (Cell cell : legalMoves(position)) {
      position.play(cell);
      boolean won =
          position.status() == Status.WON
              || (moves > 1 && position.status() == Status.OPEN && loses(position, moves - 1));
      position.undo();
      if (won) {
        return true;
      }
    }
    return false;
  }

  private static boolean loses(Position position, int moves) {
    for (Cell cell : legalMoves(position)) {
      position.play(cell);
      boolean lost =
          position.status() == Status.OPEN && (wins(position, 1) || wins(position, moves));
      position.undo();
      if (!lost) {
        return false;
      }
    }
    return true;
  }

  private Position scattered(Size size, Rules rules, int stones) {
    Position position = Position.empty(size, rules);
    while (position.ply() < stones && position.status() == Status.OPEN) {
      List<Cell> moves = legalMoves(position);
      Collections.shuffle(moves, random);
      position.play(moves.getFirst());
    }
    return position;
  }

  private static List<Cell> legalMoves(Position position) {
    List<Cell> moves = new ArrayList<>();
    for (int row = 0; row < position.size().rows(); row++) {
      for (int col = 0; col < position.size().cols(); col++) {
        Cell cell = new Cell(row, col);
        if (position.at(cell) == Mark.EMPTY && position.foulAt(cell) == null) {
          moves.add(cell);
        }
      }
    }
    return moves;
  }
}
