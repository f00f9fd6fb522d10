package nmk.server.ai;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;
import nmk.protocol.message.Action;
import nmk.protocol.message.Cell;
import nmk.protocol.message.Size;
import nmk.server.game.Game;
import nmk.server.game.nmk.NmkGame;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

@Timeout(30)
class SearchPoolTest {
  private static final Game GAME = new NmkGame(Size.TIC_TAC_TOE, 1);

  private static void spinUntil(BooleanSupplier stop) {
    while (!stop.getAsBoolean()) {
      Thread.onSpinWait();
    }
  }

  @Test
  void anIdleThreadHelpsAndIsGivenBackToTheNextSearch() throws Exception {
    CountDownLatch helping = new CountDownLatch(1);
    Opponent opponent =
        (game, effort) -> {
          if (effort.level() == 5) {
            effort
                .crew()
                .enlist(recalled -> {
                  helping.countDown();
                  spinUntil(recalled);
                });
            spinUntil(effort.stop());
          }
          return new Cell((int) effort.level(), 0);
        };
    try (SearchPool pool = new SearchPool(opponent, 2)) {
      CompletableFuture<Action> endless = pool.choose(GAME, 5, Integer.MAX_VALUE, null);
      helping.await();
      assertThat(pool.choose(GAME, 1, 1, null).get()).isEqualTo(new Cell(1, 0));
      assertThat(endless).isNotDone();
    }
  }

  @Test
  void aHugeThinkDoesNotStarveTheNextSearch() throws Exception {
    Opponent opponent =
        (game, effort) -> {
          spinUntil(effort.level() == 5 ? effort.stop() : () -> true);
          return new Cell(0, 0);
        };
    try (SearchPool pool = new SearchPool(opponent, 1)) {
      CompletableFuture<Action> greedy = pool.choose(GAME, 5, Integer.MAX_VALUE, null);
      assertThat(pool.choose(GAME, 1, 1, null).get()).isEqualTo(new Cell(0, 0));
      assertThat(greedy).isCompleted();
    }
  }

  @Test
  void theLastOfAQueueStillGetsOnlyItsShare() throws Exception {
    CountDownLatch queued = new CountDownLatch(1);
    Opponent opponent =
        (game, effort) -> {
          spinUntil(() -> queued.getCount() == 0 && effort.stop().getAsBoolean());
          return new Cell(0, 0);
        };
    try (SearchPool pool = new SearchPool(opponent, 1)) {
      List<CompletableFuture<Action>> answers =
          Stream.generate(() -> pool.choose(GAME, 5, 10, null)).limit(5).toList();
      queued.countDown();
      assertThat(answers.get(4).get()).isEqualTo(new Cell(0, 0));
    }
  }
}
