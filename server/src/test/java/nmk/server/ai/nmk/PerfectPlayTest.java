package nmk.server.ai.nmk;

import static nmk.server.game.nmk.Positions.emptyCells;
import static nmk.server.game.nmk.Positions.randomPosition;
import static nmk.server.game.nmk.Positions.size;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import nmk.protocol.message.Cell;
import nmk.server.ai.Effort;
import nmk.server.game.nmk.Mark;
import nmk.server.game.nmk.Position;
import nmk.server.game.nmk.Position.Status;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Level 5 on small boards. */
class PerfectPlayTest {
  private final Random random = new Random(1);
  private final Set<List<String>> seen = new HashSet<>();

  @ParameterizedTest
  @CsvSource({
    "3-3-3, 0",
    "3-4-3, 0",
    "2-2-2, 0",
    "1-9-3, 0",
    "2-5-3, 0",
    "4-4-3, 6",
    "4-4-4, 7",
    "3-5-4, 6",
    "5-4-4, 11",
    "5-5-4, 16",
    "2-8-6, 7",
    "2-8-7, 7"
  })
  void itTakesTheShortestWinHoldsADrawAndResistsLongest(String size, int fewestMoves) {
    Minimax minimax = new Minimax();
    int checked = 0;
    for (int i = 0; i < 100; i++) {
      Position position = randomPosition(size(size), fewestMoves + i % 5, random);
      if (position.ply() >= fewestMoves && position.status() == Status.OPEN) {
        assertThat(minimax.valueOf(position, choose(position, 100)))
            .as("%s", position.rows())
            .isEqualTo(minimax.value(position));
        checked++;
      }
    }
    assertThat(checked).isGreaterThan(20);
  }

  @ParameterizedTest
  @CsvSource({"3-3-3, X", "3-3-3, O", "3-4-3, X", "4-4-4, X", "4-4-4, O"})
  void noLineOfPlayBeatsItHoweverShortItsTime(String size, Mark computer) {
    tryEverything(Position.empty(size(size)), computer);
  }

  private void tryEverything(Position position, Mark computer) {
    assertThat(position.hasLine(computer.other())).as("%s", position.rows()).isFalse();
    if (position.status() == Status.OPEN && isNew(position.rows())) {
      for (Cell move :
          position.toMove() == computer ? List.of(choose(position, 1)) : emptyCells(position)) {
        position.play(move);
        tryEverything(position, computer);
        position.undo();
      }
    }
  }

  /** Counts a position and its mirror images as one. */
  private boolean isNew(List<String> rows) {
    boolean isNew = seen.add(rows);
    List<String> mirrored =
        rows.stream().map(row -> new StringBuilder(row).reverse().toString()).toList();
    seen.addAll(List.of(mirrored, upsideDown(rows), upsideDown(mirrored)));
    return isNew;
  }

  private static List<String> upsideDown(List<String> rows) {
    List<String> flipped = new ArrayList<>(rows);
    Collections.reverse(flipped);
    return flipped;
  }

  private Cell choose(Position position, int thinkMillis) {
    return new NmkOpponent().choose(position, new Effort(5, thinkMillis, random.nextLong()));
  }
}
