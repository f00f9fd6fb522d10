package nmk.server.ai.nmk.search;

import static nmk.server.game.nmk.Positions.randomPosition;
import static nmk.server.game.nmk.Positions.size;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import nmk.server.ai.nmk.board.Board;
import nmk.server.ai.nmk.board.Grid;
import nmk.server.ai.nmk.eval.Evaluator;
import nmk.server.ai.nmk.eval.Policy;
import nmk.server.ai.nmk.eval.WeightsFile;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class MovePickerTest {
  @ParameterizedTest
  @ValueSource(strings = {"15-15-5", "6-7-4", "19-19-6", "30-30-5"})
  void theMovesThatAreSetAsideAreHandedOutTooAndEachOnlyOnce(String size) {
    Random random = new Random(1);
    for (int i = 0; i < 50; i++) {
      Board board = new Board(randomPosition(size(size), 2 + random.nextInt(25), random), 0);
      MoveList all = new MoveList(board);
      all.generate(false);
      List<Integer> listed = IntStream.range(0, all.count()).mapToObj(all::cell).toList();

      Policy policy = new Evaluator(board, WeightsFile.shipped()).policy;
      MovePicker picker = new MovePicker(board, new MoveOrdering(board, policy, Selectivity.TUNED));
      picker.start(Grid.NO_CELL, 1, board.hasFork(board.waiter()));
      assertThat(Stream.generate(picker::next).takeWhile(move -> move != Grid.NO_CELL).toList())
          .containsExactlyInAnyOrderElementsOf(listed);
    }
  }
}
