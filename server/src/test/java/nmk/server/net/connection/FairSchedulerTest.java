package nmk.server.net.connection;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayDeque;
import java.util.Queue;
import nmk.server.limits.FairQueue;
import org.junit.jupiter.api.Test;

/** The clock moves only by what the takers' work costs. */
class FairSchedulerTest {
  private static final long MICROSECOND = 1000;

  private final Queue<Runnable> slices = new ArrayDeque<>();
  private long nanos;
  private final FairScheduler scheduler = new FairScheduler(slices::add, () -> nanos);

  private final class Client implements FairScheduler.Task {
    private final FairQueue.Account account = new FairQueue.Account();
    private final long nanosAStep;
    private long stepsLeft;
    long used;

    Client(long microsAStep, long steps) {
      nanosAStep = microsAStep * MICROSECOND;
      stepsLeft = steps;
      scheduler.add(this);
    }

    @Override
    public FairQueue.Account account() {
      return account;
    }

    @Override
    public long handicapNanos() {
      return FairScheduler.USUAL_HANDICAP_NANOS;
    }

    @Override
    public boolean takeTurn(long deadline) {
      do {
        nanos += nanosAStep;
        used += nanosAStep;
      } while (--stepsLeft > 0 && nanos < deadline);
      return stepsLeft > 0;
    }
  }

  private void runSlices(int count) {
    for (int i = 0; i < count; i++) {
      slices.remove().run();
    }
  }

  @Test
  void costlyRequestsGetNoMoreOfTheTimeThanCheapOnes() {
    Client cheap = new Client(10, Long.MAX_VALUE);
    Client costly = new Client(1500, Long.MAX_VALUE);
    runSlices(1000);
    assertThat((double) costly.used / (double) cheap.used).isBetween(0.8, 1.25);
  }

  @Test
  void theSocketsAreLookedAtAfterEachMillisecondHoweverManyWait() {
    for (int i = 0; i < 1000; i++) {
      new Client(50, Long.MAX_VALUE);
    }
    runSlices(1);
    assertThat(nanos).isEqualTo(1000 * MICROSECOND);
    assertThat(slices).hasSize(1);
  }

  @Test
  void aNewcomerDoesNotWaitForTheTurnsOfAThousandWhoAreBusy() {
    for (int i = 0; i < 1000; i++) {
      new Client(100 + i, Long.MAX_VALUE);
    }
    runSlices(3000);
    Client newcomer = new Client(10, 1);
    int waited = 0;
    for (; newcomer.used == 0; waited++) {
      runSlices(1);
    }
    assertThat(waited).isLessThan(50);
  }

  @Test
  void aStreamOfNewcomersDoesNotStarveOneWhoIsBusy() {
    Client busy = new Client(500, 10);
    for (int slice = 0; slice < 1000; slice++) {
      for (int i = 0; i < 10; i++) {
        new Client(100, 1);
      }
      runSlices(1);
    }
    assertThat(busy.stepsLeft).isZero();
  }
}
