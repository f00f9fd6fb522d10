package nmk.server.net;

import io.netty.channel.EventLoop;
import java.util.ArrayDeque;
import java.util.Queue;
import java.util.concurrent.TimeUnit;

/**
 * The queue of connections that have sent many lines at once. However long it is, it holds the
 * event loop for a short slice at a time, so one who sends a single move does not wait behind it.
 */
final class Turns {
  private static final long SLICE_NANOS = TimeUnit.MILLISECONDS.toNanos(1);

  private final EventLoop loop;
  private final Queue<Runnable> waiting = new ArrayDeque<>();
  private boolean sliceDue;

  Turns(EventLoop loop) {
    this.loop = loop;
  }

  void add(Runnable turn) {
    waiting.add(turn);
    scheduleSlice();
  }

  private void scheduleSlice() {
    if (!sliceDue && !waiting.isEmpty()) {
      sliceDue = true;
      // Not execute: Netty runs such tasks for up to a second before it looks at the sockets again.
      var unused = loop.schedule(this::runSlice, 0, TimeUnit.NANOSECONDS);
    }
  }

  private void runSlice() {
    long start = System.nanoTime();
    try {
      do {
        waiting.remove().run();
      } while (!waiting.isEmpty() && System.nanoTime() - start < SLICE_NANOS);
    } finally {
      sliceDue = false;
      scheduleSlice();
    }
  }
}
