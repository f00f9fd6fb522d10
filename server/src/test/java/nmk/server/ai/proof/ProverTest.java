package nmk.server.ai.proof;

import static nmk.server.game.nmk.Positions.emptyCells;
import static nmk.server.game.nmk.Positions.position;
import static nmk.server.game.nmk.Positions.randomPosition;
import static nmk.server.game.nmk.Positions.shuffledEmptyCells;
import static nmk.server.game.nmk.Positions.size;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.concurrent.atomic.AtomicInteger;
import nmk.protocol.message.Cell;
import nmk.protocol.message.Rules;
import nmk.protocol.message.Size;
import nmk.server.game.nmk.Mark;
import nmk.server.game.nmk.Position;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ProverTest {
  private final Map<List<String>, Integer> values = new HashMap<>();

  @ParameterizedTest
  @ValueSource(
      strings = {
        "2-2-1", "1-7-2", "1-10-3", "2-5-3", "3-3-3", "3-4-3", "4-4-3", "4-4-4", "3-7-4", "4-5-4",
        "5-5-4", "6-5-4", "6-6-5"
      })
  void theMoveIsTheFirstThatMinimaxAccepts(String board) {
    Size size = size(board);
    Random random = new Random(board.hashCode());
    int cells = size.rows() * size.cols();
    for (int round = 0; round < 30; round++) {
      Position position = randomPosition(size, Math.max(0, cells - 11) + random.nextInt(4), random);
      values.clear();
      int value = value(position);
      List<Cell> order = shuffledEmptyCells(position, random);
      List<Cell> keeping =
          order.stream().filter(move -> value >= 0 && valueOf(position, move) == value).toList();
      assertThat(choose(position, order))
          .as("%s", position.rows())
          .isEqualTo(keeping.stream().findFirst());
      if (value >= 0) {
        assertThat(choose(position, List.of()).orElseThrow()).isIn(keeping);
      }
    }
  }

  @Test
  void aSmallTableCostsTimeButNotTruth() {
    Layout layout = new Layout(Position.empty(size("4-5-4")));
    Windows windows = layout.windows(Mark.X);
    ProofSearch search = new ProofSearch(layout.symmetries(), new ProofTable(4), nodes -> {});
    assertThat(search.wins(windows, windows, true)).isFalse();
  }

  @Test
  void preferredCellsThatAreTakenOrOffTheBoardArePassedOver() {
    Position position = position(3, "XX.", "OO.", "...");
    assertThat(choose(position, List.of(new Cell(0, 0), new Cell(7, 7)))).contains(new Cell(0, 2));
  }

  @Test
  void aStopEndsTheSearchAtOnce() {
    AtomicInteger polls = new AtomicInteger();
    Position position = Position.empty(size("8-8-5"));
    assertThat(
            Prover.firstThatKeepsTheValue(position, List.of(), () -> polls.incrementAndGet() > 9))
        .isEmpty();
    assertThat(polls).hasValue(10);
  }

  @Test
  void finishedGamesLargeBoardsAndOverlinesAreLeftAlone() {
    for (Position position :
        List.of(
            position(3, "XXX", "OO.", "..."),
            Position.empty(size("15-15-5")),
            Position.empty(size("3-4-3"), Rules.EXACT))) {
      assertThat(Prover.canTry(position)).isFalse();
      assertThat(choose(position, List.of())).isEmpty();
    }
    assertThat(Prover.canTry(Position.empty(size("4-4-4"), Rules.EXACT))).isTrue();
  }

  private static Optional<Cell> choose(Position position, List<Cell> preferred) {
    return Prover.firstThatKeepsTheValue(position, preferred, () -> false);
  }

  /** Plain minimax: 1, 0 or -1 for the side to move. */
  private int value(Position position) {
    if (position.status() != Position.Status.OPEN) {
      return position.status() == Position.Status.WON ? -1 : 0;
    }
    List<String> key = position.rows();
    Integer known = values.get(key);
    if (known != null) {
      return known;
    }
    int best = -1;
    for (Cell move : emptyCells(position)) {
      if (best < 1) {
        best = Math.max(best, valueOf(position, move));
      }
    }
    values.put(key, best);
    return best;
  }

  private int valueOf(Position position, Cell move) {
    position.play(move);
    int value = -value(position);
    position.undo();
    return value;
  }
}
