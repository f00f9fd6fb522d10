package nmk.server.ai.nmk.train;

import static nmk.server.game.nmk.Positions.position;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import nmk.protocol.message.Cell;
import nmk.protocol.message.Rules;
import nmk.protocol.message.Size;
import nmk.server.ai.nmk.board.Board;
import nmk.server.ai.nmk.eval.Evaluator;
import nmk.server.ai.nmk.eval.Policy;
import nmk.server.ai.nmk.eval.Weights;
import nmk.server.ai.nmk.eval.WeightsFile;
import nmk.server.ai.nmk.learn.Example;
import nmk.server.ai.nmk.learn.Learner;
import org.junit.jupiter.api.Test;

class TrainingTest {
  private final SplittableRandom random = new SplittableRandom(1);

  @Test
  void whatIsLearnedFromSomeGamesHoldsForOthers() {
    List<Example> unseen =
        games(1, 80).stream().flatMap(game -> Examples.of(game, random).stream()).toList();
    Learner learner = new Learner(random);
    Learner.Loss before = learner.loss(unseen);
    learner.fit(Examples.shuffled(games(2, 400), random), 60_000, 0.004f);
    assertThat(learner.loss(unseen).value()).isLessThan(0.95 * before.value());
    assertThat(learner.loss(unseen).policy()).isLessThan(before.policy() - 0.5);

    Board board = new Board(position(5, "O.......O", ".........", "...XX....", "........."), 0);
    Policy policy = new Evaluator(board, Weights.of(learner.toNumbers())).policy;
    policy.look();
    assertThat(policy.roughLogit(board.grid.index(new Cell(2, 2))))
        .as("even at a glance, a cell in line with two stones beats one far from them")
        .isGreaterThan(policy.roughLogit(board.grid.index(new Cell(3, 8))) + Policy.ONE / 2);
  }

  private static List<SelfPlayGame> games(long seed, int count) {
    var settings =
        new SelfPlaySettings(List.of(new Size(15, 15, 5)), Rules.FREE, WeightsFile.shipped(), 50);
    return IntStream.range(0, count).mapToObj(n -> new SelfPlay(settings, seed, n).play()).toList();
  }
}
