package nmk.server.ai.nmk.learn;

import static nmk.server.game.nmk.Positions.randomPosition;
import static nmk.server.game.nmk.Positions.size;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.Random;
import java.util.stream.IntStream;
import nmk.server.ai.nmk.board.Board;
import nmk.server.ai.nmk.board.Grid;
import nmk.server.ai.nmk.eval.Evaluator;
import nmk.server.ai.nmk.eval.Policy;
import nmk.server.ai.nmk.eval.Score;
import nmk.server.ai.nmk.eval.Weights;
import nmk.server.ai.nmk.eval.WeightsFile;
import nmk.server.ai.nmk.search.MoveList;
import nmk.server.ai.nmk.search.ThreatSearch;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class LearnerTest {
  private static short[] shipped;

  @BeforeAll
  static void readShippedWeights() throws Exception {
    shipped =
        WeightsFile.readNumbers(Path.of(WeightsFile.class.getResource("weights.bin").toURI()));
  }

  @Test
  void itGoesOnFromExactlyTheWeightsThatItWrote() {
    assertThat(new Learner(shipped).toNumbers()).isEqualTo(shipped);
  }

  @ParameterizedTest
  @ValueSource(strings = {"15-15-5", "6-7-4", "19-19-6", "30-9-5"})
  void theSearchComputesInIntegersWhatWasLearnedInFloatingPoint(String size) {
    Learner learner = new Learner(shipped);
    Weights weights = Weights.of(shipped);
    Random random = new Random(1);
    int compared = 0;
    while (compared < 50) {
      Board board = new Board(randomPosition(size(size), 2 + random.nextInt(25), random), 0);
      MoveList moves = new MoveList(board);
      moves.generate(false);
      if (ThreatSearch.plainMove(board) != Grid.NO_CELL || moves.count() == 0) {
        continue;
      }
      Example example = new Example.Maker(board).make(0, moves.cell(0));
      Evaluator evaluator = new Evaluator(board, weights);
      double logit = (double) evaluator.evaluate() / Score.PER_LOGIT;
      assertThat(1 / (1 + Math.exp(-logit))).isCloseTo(learner.chance(example), within(0.002));

      evaluator.policy.look();
      double[] odds =
          IntStream.range(0, moves.count())
              .mapToDouble(
                  i -> Math.exp((double) evaluator.policy.logit(moves.cell(i)) / Policy.ONE))
              .toArray();
      assertThat(Math.log(odds[0] / Arrays.stream(odds).sum()))
          .isCloseTo(Math.log(learner.likelihoodOfBest(example)), within(0.2));
      compared++;
    }
  }
}
