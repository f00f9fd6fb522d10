package nmk.server.cli.serve;

import static java.util.concurrent.CompletableFuture.delayedExecutor;
import static java.util.concurrent.TimeUnit.SECONDS;

import java.util.concurrent.Executor;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Keeps a server that is loading a large store from looking hung. */
final class SlowStartNotice {
  private static final Logger LOG = LoggerFactory.getLogger("nmk");

  private SlowStartNotice() {}

  static void around(Runnable loading) {
    around(loading, delayedExecutor(2, SECONDS), LOG::info);
  }

  static void around(Runnable loading, Executor later, Consumer<String> log) {
    AtomicBoolean done = new AtomicBoolean();
    later.execute(() -> {
      if (!done.get()) {
        log.accept("Still loading the store. Players are let in when that is done.");
      }
    });
    try {
      loading.run();
    } finally {
      done.set(true);
    }
  }
}
