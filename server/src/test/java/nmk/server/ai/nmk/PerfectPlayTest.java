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
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import nmk.protocol.message.Cell;
import nmk.server.ai.Effort;
import nmk.server.game.nmk.Mark;
import nmk.server.game.nmk.Position;
import nmk.server.game.nmk.Position.Status;
import nmk.server.game.nmk.Positions;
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
    if (position.status() == Status.OPEN
        && isNew(position.rows())
        && hasRoom(position, computer.other())) {
      for (Cell move :
          position.toMove() == computer ? List.of(choose(position, 1)) : emptyCells(position)) {
        position.play(move);
        tryEverything(position, computer);
        position.undo();
      }
    }
  }

  /** Whether that side would have a line if it got every empty cell. If not, it can beat nobody. */
  private static boolean hasRoom(Position position, Mark side) {
    String[] filled =
        position.rows().stream().map(row -> row.replace('.', side.symbol())).toArray(String[]::new);
    return Positions.position(position.size().k(), filled).hasLine(side);
  }

  /** Counts a position, its turns and its mirror images as one. */
  private boolean isNew(List<String> rows) {
    if (seen.contains(rows)) {
      return false;
    }
    List<String> image = rows;
    for (int turn = 0; turn < 4; turn++) {
      seen.addAll(List.of(image, upsideDown(image)));
      image = transposed(upsideDown(image));
    }
    return true;
  }

  private static List<String> transposed(List<String> rows) {
    return IntStream.range(0, rows.get(0).length())
        .mapToObj(col ->
            rows.stream().map(row -> row.substring(col, col + 1)).collect(Collectors.joining()))
        .toList();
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
