package nmk.server.limits;

import static java.util.Objects.requireNonNull;

import java.util.concurrent.Executor;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/**
 * Lets one long request be under way at a time, from its start to its answer. So however many
 * clients ask at once, only one answer is in memory, and they hold only one thread.
 */
final class LongJobs {
  /** A session's part. It has one job at most. */
  static final class Ticket {
    private final FairQueue.Account account = new FairQueue.Account();
    private @Nullable Runnable job;

    boolean isWaiting() {
      return job != null;
    }
  }

  private final FairQueue<Ticket> queue;
  private final LongSupplier nanos;
  private final Executor thread;
  private @Nullable Ticket running;
  private long began;
  private boolean startDue;

  LongJobs(LongSupplier nanos, Executor thread) {
    this.queue = new FairQueue<>(nanos);
    this.nanos = nanos;
    this.thread = thread;
  }

  /** Starts the job in the ticket's turn, which may be now. The turn lasts until {@link #end}. */
  void begin(Ticket ticket, long expectedNanos, Runnable job) {
    if (ticket.equals(running)) {
      job.run();
      return;
    }
    ticket.job = job;
    queue.add(ticket.account, ticket, expectedNanos);
    if (!startDue) {
      startNext();
    }
  }

  /** Ends the ticket's turn, or drops its job if that is still waiting. */
  void end(Ticket ticket) {
    ticket.job = null;
    if (ticket.equals(running)) {
      running = null;
      queue.charge(ticket.account, nanos.getAsLong() - began);
      if (!queue.isEmpty() && !startDue) {
        // Not now: a run of jobs that are refused at once would nest without end.
        startDue = true;
        thread.execute(this::startNext);
      }
    }
  }

  private void startNext() {
    startDue = false;
    while (running == null && !queue.isEmpty()) {
      Ticket next = requireNonNull(queue.poll());
      Runnable job = next.job;
      if (job != null) {
        next.job = null;
        running = next;
        began = nanos.getAsLong();
        job.run();
        return;
      }
    }
  }
}
