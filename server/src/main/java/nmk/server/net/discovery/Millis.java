package nmk.server.net.discovery;

import java.io.IOException;
import java.nio.channels.Selector;
import java.util.concurrent.TimeUnit;

/** Time on a clock that is never set. */
final class Millis {
  private Millis() {}

  static long now() {
    return TimeUnit.NANOSECONDS.toMillis(System.nanoTime());
  }

  /** Waits until that time at most, and runs the attachment of each key that is ready. */
  static void selectUntil(long time, Selector selector) throws IOException {
    selector.select(key -> ((Runnable) key.attachment()).run(), Math.max(1, time - now()));
  }
}
