package nmk.server.store.sql;

import java.time.Duration;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.TimeUnit;

/** A thread that does its jobs in order, and finishes those that it has taken before it closes. */
public final class WorkerThread implements AutoCloseable {
  private final ScheduledThreadPoolExecutor executor;

  public WorkerThread(String name) {
    executor =
        new ScheduledThreadPoolExecutor(
            1,
            job -> {
              Thread thread = new Thread(job, name);
              thread.setDaemon(true);
              return thread;
            });
  }

  /** False once it is closing. */
  boolean offer(Runnable job) {
    try {
      executor.execute(job);
      return true;
    } catch (RejectedExecutionException _) {
      return false;
    }
  }

  /** Now, and again after each pause. */
  void repeat(Runnable job, Duration pause) {
    var _ = executor.scheduleWithFixedDelay(job, 0, pause.toMillis(), TimeUnit.MILLISECONDS);
  }

  @Override
  public void close() {
    executor.shutdown();
    try {
      executor.awaitTermination(1, TimeUnit.MINUTES);
    } catch (InterruptedException _) {
      Thread.currentThread().interrupt();
    }
  }
}
