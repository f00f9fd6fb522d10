package nmk.server.ai.nmk.train;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.SplittableRandom;
import java.util.function.Supplier;
import java.util.stream.Stream;
import nmk.protocol.message.Cell;
import nmk.protocol.message.Size;
import nmk.server.ai.nmk.board.Board;
import nmk.server.ai.nmk.eval.Policy;
import nmk.server.ai.nmk.eval.Weights;
import nmk.server.ai.nmk.eval.WeightsFile;
import nmk.server.game.nmk.Positions;
import org.junit.jupiter.api.Test;

class TrainingTest {
  @Test
  void whatIsLearnedFromSomeGamesHoldsForOthersAndReachesTheSearch() {
    SplittableRandom random = new SplittableRandom(1);
    var settings =
        new SelfPlaySettings(List.of(new Size(15, 15, 5)), false, WeightsFile.shipped(), 100);
    Supplier<List<TrainingExample>> games =
        () ->
            Stream.generate(() -> new SelfPlay(settings, random.nextLong(), 0).play())
                .limit(60)
                .flatMap(game -> TrainingExample.of(game, WeightsFile.shipped()).stream())
                .toList();
    List<TrainingExample> unseen = games.get();
    Learner learner = new Learner(random);
    Learner.Loss before = learner.loss(unseen);
    learner.fit(games.get(), 200_000, 0.002f, random);
    assertThat(learner.loss(unseen).value()).isLessThan(before.value());
    assertThat(learner.loss(unseen).policy()).isLessThan(before.policy() - 0.5);

    Board board =
        new Board(Positions.position(5, ".........", "..XX.....", ".........", "O.......O"), 1);
    Policy policy = new Policy(board, Weights.of(learner.toNumbers()));
    policy.look();
    assertThat(policy.logit(board.grid.index(new Cell(1, 4))))
        .isGreaterThan(policy.logit(board.grid.index(new Cell(1, 6))));
  }
}
