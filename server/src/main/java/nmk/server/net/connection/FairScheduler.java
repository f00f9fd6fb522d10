package nmk.server.net.connection;

import static java.util.Objects.requireNonNull;

import io.netty.channel.EventLoop;
import java.util.concurrent.Executor;
import java.util.concurrent.TimeUnit;
import java.util.function.LongSupplier;
import nmk.server.limits.FairQueue;

/**
 * Shares the event loop among connections by the time that their work takes. However many wait, it
 * holds the loop for a short slice at a time, so a move that comes meanwhile is read at once.
 */
final class FairScheduler {
  static final long TURN_NANOS = 100_000;

  /** Above zero, so that a stream of newcomers moves the queue's scale on too. */
  static final long USUAL_HANDICAP_NANOS = 40_000;

  private static final long SLICE_NANOS = 1_000_000;

  /** A longer turn was held up by the collector or the machine, and not by its own work. */
  static final long MOST_CHARGED_NANOS = 2_000_000;

  /** Work that is done a step at a time. */
  interface Task {
    FairQueue.Account account();

    /** How far behind its fair place it queues. A negative time is a head start. */
    long handicapNanos();

    /** Works until {@code deadline}, or a step beyond it, and says whether more is left. */
    boolean takeTurn(long deadline);
  }

  private final Executor afterReading;
  private final LongSupplier nanos;
  private final FairQueue<Task> waiting;
  private boolean sliceDue;

  /** {@code afterReading} runs a task once the loop has looked at its sockets again. */
  FairScheduler(Executor afterReading, LongSupplier nanos) {
    this.afterReading = afterReading;
    this.nanos = nanos;
    this.waiting = new FairQueue<>(nanos);
  }

  static FairScheduler on(EventLoop loop) {
    // Not execute: Netty runs such tasks for up to a second before it looks at the sockets again.
    return new FairScheduler(
        task -> {
          var _ = loop.schedule(task, 0, TimeUnit.NANOSECONDS);
        },
        System::nanoTime);
  }

  /** On the clock that deadlines are given by. */
  long now() {
    return nanos.getAsLong();
  }

  void add(Task work) {
    waiting.add(work.account(), work, work.handicapNanos());
    scheduleSlice();
  }

  private void scheduleSlice() {
    if (!sliceDue && !waiting.isEmpty()) {
      sliceDue = true;
      afterReading.execute(this::runSlice);
    }
  }

  private void runSlice() {
    long start = nanos.getAsLong();
    try {
      for (long began = start; !waiting.isEmpty() && began - start < SLICE_NANOS; ) {
        Task work = requireNonNull(waiting.poll());
        boolean more = work.takeTurn(began + TURN_NANOS);
        long ended = nanos.getAsLong();
        waiting.charge(work.account(), Math.min(ended - began, MOST_CHARGED_NANOS));
        if (more) {
          add(work);
        }
        began = ended;
      }
    } finally {
      sliceDue = false;
      scheduleSlice();
    }
  }
}
