package nmk.server.game.nmk;

import static nmk.server.game.nmk.Positions.emptyCells;
import static nmk.server.game.nmk.Positions.size;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import nmk.protocol.message.Cell;
import nmk.server.game.nmk.Position.Status;
import org.junit.jupiter.api.Test;

/** Counts whole game trees. */
class PerftTest {
  private final Set<List<String>> positions = new HashSet<>();
  private int winsOfX;
  private int winsOfO;
  private int draws;

  @Test
  void threeByThreePlayedToTheEndHas255168GamesAnd5478Positions() {
    playEveryGame(Position.empty(size("3-3-3")), Set.of(Status.FULL));
    assertThat(List.of(winsOfX, winsOfO, draws)).containsExactly(131_184, 77_904, 46_080);
    assertThat(positions.size()).isEqualTo(5_478);
  }

  @Test
  void twoByFourPlayedToTheEndHas36768GamesAnd2045Positions() {
    playEveryGame(Position.empty(size("2-4-3")), Set.of(Status.FULL));
    assertThat(winsOfX + winsOfO + draws).isEqualTo(36_768);
    assertThat(positions.size()).isEqualTo(2_045);
  }

  @Test
  void theEarlyDrawLeavesThreeByThree249984GamesAndAllItsWins() {
    playEveryGame(Position.empty(size("3-3-3")), Set.of(Status.FULL, Status.DEAD));
    assertThat(List.of(winsOfX, winsOfO, draws)).containsExactly(131_184, 77_904, 40_896);
  }

  private void playEveryGame(Position position, Set<Status> drawn) {
    positions.add(position.rows());
    if (position.hasLine(Mark.X)) {
      winsOfX++;
    } else if (position.hasLine(Mark.O)) {
      winsOfO++;
    } else if (drawn.contains(position.status())) {
      draws++;
    } else {
      for (Cell cell : emptyCells(position)) {
        position.play(cell);
        playEveryGame(position, drawn);
        position.undo();
      }
    }
  }
}
