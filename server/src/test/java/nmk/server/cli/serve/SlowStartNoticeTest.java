package nmk.server.cli.serve;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import org.junit.jupiter.api.Test;

class SlowStartNoticeTest {
  private final Queue<Runnable> timers = new ArrayDeque<>();
  private final List<String> log = new ArrayList<>();

  @Test
  void aSlowStartSaysWhatItIsDoing() {
    SlowStartNotice.around(() -> timers.remove().run(), timers::add, log::add);
    assertThat(log).singleElement().asString().contains("loading the store");
  }

  @Test
  void aQuickStartSaysNothing() {
    SlowStartNotice.around(() -> {}, timers::add, log::add);
    timers.remove().run();
    assertThat(log).isEmpty();
  }
}
