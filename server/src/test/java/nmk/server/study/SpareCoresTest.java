package nmk.server.study;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class SpareCoresTest {
  private final AtomicInteger searches = new AtomicInteger();
  private final SpareCores cores = new SpareCores(3, searches::get);

  @Test
  void aStudyWaitsWhileGamesNeedEveryCoreAndEndsWhenItIsInterrupted() throws Exception {
    searches.set(2);
    AtomicLong steps = new AtomicLong();
    Thread study = study(steps);
    await().until(() -> study.getState() == Thread.State.TIMED_WAITING);
    assertThat(steps).hasValue(0);
    searches.set(1);
    await().until(() -> steps.get() > 0);
    study.interrupt();
    study.join();
  }

  @Test
  void moreStudiesThanCoresAllGetOn() throws Exception {
    List<AtomicLong> steps = Stream.generate(AtomicLong::new).limit(5).toList();
    List<Thread> studies = steps.stream().map(this::study).toList();
    await().until(() -> steps.stream().allMatch(count -> count.get() > 0));
    studies.forEach(Thread::interrupt);
    for (Thread study : studies) {
      study.join();
    }
  }

  private Thread study(AtomicLong steps) {
    return Thread.ofPlatform()
        .daemon()
        .start(() -> {
          try (SpareCores.Share share = cores.new Share()) {
            while (!share.mustStop()) {
              steps.incrementAndGet();
            }
          }
        });
  }
}
