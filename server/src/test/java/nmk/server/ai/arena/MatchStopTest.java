package nmk.server.ai.arena;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import nmk.protocol.message.Cell;
import nmk.protocol.message.Rules;
import nmk.protocol.message.Size;
import nmk.server.ai.gomocup.Fault;
import nmk.server.ai.gomocup.Player;
import nmk.server.ai.nmk.eval.WeightsFile;
import nmk.server.game.nmk.Position;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

@Timeout(value = 60, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class MatchStopTest {
  @Test
  void crashesThatAreSeenJustBeforeTheStopDoNotCount() throws Exception {
    CompletableFuture<Void> stop = new CompletableFuture<>();
    Player dying =
        new Player() {
          @Override
          public void newGame(Position empty, int number) {
            if (number == 3) {
              stop.complete(null);
            }
          }

          @Override
          public TimedMove move(Position position) throws Fault {
            throw new Fault(Fault.Kind.CRASH, "ended with status 130");
          }

          @Override
          public TimedStones swap2(Position position) {
            throw new AssertionError("no swap2 was asked for");
          }

          @Override
          public void close() {}
        };
    List<List<Played>> counted = new ArrayList<>();
    new Match(
            Position.empty(Size.TIC_TAC_TOE, Rules.FREE),
            false,
            new Openings(Collections.emptyIterator()),
            () -> dying,
            () -> dying)
        .play(2, 1, stop, counted::add);
    assertThat(counted).isEmpty();
  }

  @Test
  void aLevelGivesUpItsSearchWhenItsThreadIsInterrupted() throws Exception {
    Position position = Position.empty(new Size(15, 15, 5), Rules.FREE);
    List.of(new Cell(7, 7), new Cell(6, 8), new Cell(4, 4)).forEach(position::play);
    Thread.currentThread().interrupt();
    Cell cell =
        new LevelPlayer(5, WeightsFile.shipped(), Integer.MAX_VALUE, null).move(position).cell();
    assertThat(Thread.interrupted()).isTrue();
    assertThat(position.contains(cell)).isTrue();
  }
}
