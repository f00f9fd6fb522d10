package nmk.server.ai.nmk;

import static nmk.server.game.nmk.Positions.position;
import static nmk.server.game.nmk.Positions.randomPosition;
import static nmk.server.game.nmk.Positions.randomSize;
import static nmk.server.game.nmk.Positions.size;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import nmk.protocol.message.Cell;
import nmk.protocol.message.Rules;
import nmk.protocol.message.Size;
import nmk.server.ai.Effort;
import nmk.server.game.nmk.Mark;
import nmk.server.game.nmk.NmkGame;
import nmk.server.game.nmk.Position;
import nmk.server.game.nmk.Position.Status;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class NmkOpponentTest {
  private final NmkOpponent opponent = new NmkOpponent();

  @ParameterizedTest
  @ValueSource(ints = {1, 2, 3, 4, 5})
  void everyLevelTakesAWinBeforeABlock(int level) {
    Position position = position(5, "XX.XX..", ".......", ".OOOO..");
    assertThat(answers(position, level)).containsOnly(new Cell(0, 2));
  }

  @ParameterizedTest
  @ValueSource(ints = {2, 3, 4, 5})
  void fromLevelTwoAThreatWithAGapIsBlocked(int level) {
    Position position = position(5, "XXX.XX.", ".......", "..OOO..", "O......");
    assertThat(answers(position, level)).containsOnly(new Cell(0, 3));
  }

  @Test
  void aBeginnerSometimesOverlooksAThreat() {
    List<Cell> answers = answers(position(3, "XX.", ".O.", "..."), 1);
    assertThat(answers).contains(new Cell(0, 2)).anyMatch(cell -> !cell.equals(new Cell(0, 2)));
  }

  @ParameterizedTest
  @CsvSource({"1, 5", "2, 5", "3, 5", "1, 20", "3, 20", "5, 20"})
  void onAHugeBoardItPlaysNearTheFirstStone(int level, int k) {
    Position position = Position.empty(new Size(100, 100, k));
    position.play(new Cell(25, 70));
    assertThat(answers(position, level))
        .allMatch(cell -> Math.abs(cell.row() - 25) < k && Math.abs(cell.col() - 70) < k);
  }

  @ParameterizedTest
  @ValueSource(ints = {3, 4, 5})
  void fromLevelThreeAForkIsForeseen(int level) {
    assertThat(answers(position(3, "X..", ".O.", "..X"), level))
        .isSubsetOf(new Cell(0, 1), new Cell(1, 0), new Cell(1, 2), new Cell(2, 1));
  }

  @ParameterizedTest
  @ValueSource(ints = {3, 4, 5})
  void fromLevelThreeAFourWithAnOpenThreeIsPlayed(int level) {
    Position position =
        position(
            5,
            "O.......O",
            ".........",
            "....X....",
            "....X....",
            "OXXX.....",
            ".........",
            ".........",
            ".........",
            "O.......O");
    assertThat(answers(position, level)).containsOnly(new Cell(4, 4));
  }

  @ParameterizedTest
  @ValueSource(ints = {3, 4, 5})
  void anOpenThreeIsStoppedWhenKIsLarge(int level) {
    Position position = position(12, "....XXXXXXXXXX....", "O.O.O.O.O.O.O.O.O.");
    assertThat(answers(position, level)).isSubsetOf(new Cell(0, 3), new Cell(0, 14));
  }

  @ParameterizedTest
  @ValueSource(ints = {2, 3, 4})
  void eachLevelBeatsTheOneBelow(int level) {
    int lead = 0;
    for (long seed = 0; seed < 10; seed++) {
      Mark stronger = seed % 2 == 0 ? Mark.X : Mark.O;
      Position position = Position.empty(size("15-15-5"));
      while (position.status() == Status.OPEN) {
        int mover = position.toMove() == stronger ? level : level - 1;
        position.play(opponent.choose(position, seeded(mover, 50, seed)));
      }
      lead += position.hasLine(stronger) ? 1 : position.hasLine(stronger.other()) ? -1 : 0;
    }
    assertThat(lead).isGreaterThanOrEqualTo(3);
  }

  @Test
  void anyPositionOnAnyBoardGetsALegalMoveAndIsLeftAsItWas() {
    Random random = new Random(1);
    for (int i = 0; i < 500; i++) {
      Size size = randomSize(random, i % 25 == 0 ? 100 : 12);
      Position position = randomPosition(size, random.nextInt(size.rows() * size.cols()), random);
      List<String> before = position.rows();
      Cell answer = opponent.choose(position, seeded(1 + random.nextInt(5), 5, i));
      assertThat(position.at(answer)).isEqualTo(Mark.EMPTY);
      assertThat(position.rows()).isEqualTo(before);
    }
  }

  @Test
  void aGameIsAnsweredLikeItsPosition() {
    NmkGame game = new NmkGame(Size.TIC_TAC_TOE, 2);
    game.play(new Cell(0, 0));
    assertThat(opponent.choose(game, seeded(3, 100, 1))).isEqualTo(new Cell(1, 1));
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 3, 5})
  void seededGamesRepeatWhateverElseIsBeingPlayed(int level) {
    List<List<List<Cell>>> runs =
        IntStream.range(0, 4)
            .parallel()
            .mapToObj(run -> List.of(opening(seeded(level, 10, 7)), opening(seeded(level, 10, 8))))
            .toList();
    assertThat(runs).containsOnly(runs.get(0));
    assertThat(runs.get(0)).doesNotHaveDuplicates();
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 2, 3, 4, 5})
  void unseededGamesDiffer(int level) {
    Effort effort = new Effort(level, 2, null);
    assertThat(Stream.generate(() -> opening(effort)).limit(8).distinct()).hasSizeGreaterThan(1);
  }

  @ParameterizedTest
  @ValueSource(strings = {"4-4-4", "15-15-5", "100-100-5", "30-30-7"})
  void aSearchEndsAtThePollThatSaysStop(String size) {
    Position position = Position.empty(size(size));
    while (position.size().k() > 4 && position.ply() < 8) {
      position.play(opponent.choose(position, seeded(3, 100, 1)));
    }
    AtomicInteger polls = new AtomicInteger();
    Effort hour = new Effort(5, 3_600_000, null, () -> polls.incrementAndGet() >= 3);
    assertThat(position.at(opponent.choose(position, hour))).isEqualTo(Mark.EMPTY);
    // A run of fours that is under way is finished first.
    assertThat(polls.get()).isBetween(3, 5);
  }

  @Test
  void withALargeShareLevelFiveSpendsItsWholeBudgetAndALowerLevelPlaysAsEver() {
    Position position = Position.empty(new Size(15, 15, 5));
    List.of(new Cell(7, 7), new Cell(6, 8), new Cell(3, 3)).forEach(position::play);
    assertThat(opponent.analyse(position, seeded(5, 50, 1).withUsualShare(0.05)).nodes())
        .isLessThan(6_000);
    assertThat(
            opponent.analyse(position, seeded(5, 50, 1).withUsualShare(Effort.WHOLE_TIME)).nodes())
        .isBetween(12_500L, 13_000L);
    assertThat(opponent.analyse(position, seeded(4, 50, 1).withUsualShare(Effort.WHOLE_TIME)))
        .isEqualTo(opponent.analyse(position, seeded(4, 50, 1)));
  }

  @Test
  void levelFiveThinksLongerEarlyInAGameThanLate() {
    Position early = Position.empty(new Size(30, 30, 5));
    List.of(new Cell(20, 20), new Cell(19, 21), new Cell(16, 16)).forEach(early::play);
    Position late = early.copy();
    // Two rows at the far edge, in which neither side has anything.
    for (int col = 0; col < 30; col++) {
      late.play(new Cell(col / 2 % 2, col));
      late.play(new Cell(1 - col / 2 % 2, col));
    }
    assertThat(meanNodes(late)).isLessThan(0.6 * meanNodes(early));
  }

  private double meanNodes(Position position) {
    return IntStream.of(60, 80, 100, 120)
        .mapToLong(think -> opponent.analyse(position, seeded(5, think, 1)).nodes())
        .average()
        .orElseThrow();
  }

  private List<Cell> answers(Position position, int level) {
    return LongStream.range(0, 12)
        .mapToObj(seed -> opponent.choose(position, seeded(level, 20, seed)))
        .toList();
  }

  private List<Cell> opening(Effort effort) {
    Position position = Position.empty(size("15-15-5"));
    List<Cell> moves = new ArrayList<>();
    while (moves.size() < 8) {
      position.play(opponent.choose(position, effort));
      moves.add(position.lastMove());
    }
    return moves;
  }

  private static Effort seeded(int level, int thinkMillis, long seed) {
    return new Effort(level, thinkMillis, seed);
  }

  @ParameterizedTest
  @ValueSource(ints = {2, 3, 4, 5})
  void whereOnlyExactlyKWinsItBlocksAFourRatherThanMakeSix(int level) {
    int[][] rows = {
      {1, 1, 1, 0, 1, 1, 0},
      {0, 0, 0, 0, 0, 0, 2},
      {0, 0, 0, 0, 0, 0, 0},
      {0, 1, 2, 2, 2, 2, 0},
      {2, 0, 0, 0, 0, 0, 0}
    };
    Position position = Position.of(new Size(5, 7, 5), rows, Rules.EXACT);
    assertThat(new NmkOpponent().choose(position, new Effort(level, 50, 1L)))
        .isEqualTo(new Cell(3, 6));
  }
}
