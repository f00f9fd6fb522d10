package nmk.server.ai.nmk.search;

import static nmk.server.game.nmk.Positions.position;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.List;
import nmk.server.ai.Budget;
import nmk.server.ai.nmk.board.Board;
import nmk.server.ai.nmk.eval.Score;
import nmk.server.ai.nmk.eval.WeightsFile;
import nmk.server.game.nmk.Mark;
import nmk.server.game.nmk.Position;
import org.junit.jupiter.api.Test;

class SearchTest {
  @Test
  void aLostSideDoesNotTryEveryOrderOfItsFoursPastTheHorizon() {
    String[] rows = new String[30];
    Arrays.fill(rows, ".".repeat(30));
    for (int row = 0; row < 25; row += 5) {
      rows[row] = "OXXX" + ".".repeat(22) + "XXXO";
    }
    rows[27] = "..OOO......OOO......OOO......O";
    rows[29] = "O..O..O..O..O..O..O..O..O..O..";
    Position position = position(5, rows);
    assertThat(position.toMove()).isEqualTo(Mark.X);

    Budget budget = Budget.unlimited().withNodes(1_000_000);
    new IterativeDeepening(
            new Board(position, Score.MAX_PLY),
            Perception.clear(WeightsFile.shipped()),
            new TranspositionTable(1 << 16),
            budget,
            List.of())
        .deepen(1, 1);
    assertThat(budget.nodes()).isLessThan(20_000);
  }
}
