package nmk.server.ai.nmk;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import nmk.protocol.message.Cell;
import nmk.server.game.nmk.Positions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TrainingTest {
  @Test
  void aLittleSelfPlayTeachesThatAnOpenThreeIsBetterThanALoneStone(@TempDir Path dir)
      throws Exception {
    Path games = dir.resolve("games");
    Path file = dir.resolve("weights");
    new Training(games, 10_000, 1).play(60, 200, 1);
    new Training(games, 10_000, 1).fit(100, file);
    Weights weights = Weights.of(Files.readAllBytes(file));

    Board board =
        new Board(Positions.position(5, ".........", "..XX.....", ".........", "O.......O"), 1);
    Policy policy = new Policy(board, weights);
    policy.look();
    assertThat(policy.logit(board.grid.index(new Cell(1, 4))))
        .isGreaterThan(policy.logit(board.grid.index(new Cell(2, 8))));
  }
}
