package nmk.server.ai.nmk;

import static nmk.server.game.nmk.Positions.position;
import static nmk.server.game.nmk.Positions.randomPosition;
import static nmk.server.game.nmk.Positions.size;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.Comparator;
import java.util.List;
import java.util.Random;
import nmk.protocol.message.Cell;
import nmk.server.ai.Effort;
import nmk.server.game.nmk.Position;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class BestLinesTest {
  private final NmkOpponent engine = new NmkOpponent();

  @Test
  void onASmallBoardEachLineHasItsTrueValue() {
    Random random = new Random(1);
    Minimax minimax = new Minimax();
    for (int i = 0; i < 200; i++) {
      Position position = randomPosition(size("3-4-3"), 2 + random.nextInt(5), random);
      if (position.status() == Position.Status.OPEN) {
        List<Variation> lines = engine.bestLines(position, new Effort(5, 10, 1L), 4);
        assertThat(minimax.valueOf(position, first(lines.getFirst())))
            .isEqualTo(minimax.value(position));
        assertThat(lines)
            .allSatisfy(line ->
                assertThat(line.chance())
                    .isEqualTo((1 + Integer.signum(minimax.valueOf(position, first(line)))) / 2.0));
      }
    }
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 3, 30})
  void linesBeginDifferentlyAndComeBestFirstHoweverShortTheTime(int millis) {
    Random random = new Random(2);
    for (int i = 0; i < 20; i++) {
      Position position = randomPosition(size("12-12-5"), 4, random);
      List<Variation> lines = engine.bestLines(position, new Effort(5, millis, 1L), 3);
      assertThat(lines.stream().map(BestLinesTest::first)).hasSize(3).doesNotHaveDuplicates();
      assertThat(lines)
          .isSortedAccordingTo(Comparator.comparingDouble(Variation::chance).reversed());
    }
  }

  @Test
  void aForcedBlockIsTheOnlyLineAndStillGetsAVerdict() {
    Position position =
        position(5, "XOOOO....", ".........", ".........", "...XXX...", ".........", ".........");
    assertThat(engine.bestLines(position, new Effort(5, 20, 1L), 3))
        .singleElement()
        .satisfies(line -> assertThat(first(line)).isEqualTo(new Cell(0, 5)))
        .satisfies(line -> assertThat(line.chance()).isNotEqualTo(0.5));
  }

  private static Cell first(Variation variation) {
    return variation.line().getFirst();
  }
}
