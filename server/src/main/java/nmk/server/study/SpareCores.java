package nmk.server.study;

import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.function.IntSupplier;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Shares among studies the cores on which no game's search runs. A study holds a core for a slice
 * of time and then queues again, so that a long one does not keep the others waiting.
 */
final class SpareCores {
  private static final long SLICE_NANOS = TimeUnit.MILLISECONDS.toNanos(20);
  private static final long NANOS_BETWEEN_LOOKS = TimeUnit.MILLISECONDS.toNanos(5);

  private final int cores;
  private final IntSupplier searches;
  private final BlockingQueue<Integer> free;

  /** {@code searches} is how many of the games' searches run or wait. */
  SpareCores(int cores, IntSupplier searches) {
    this.cores = cores;
    this.searches = searches;
    free =
        new ArrayBlockingQueue<>(
            cores, /* fair= */ true, IntStream.range(0, cores).boxed().toList());
  }

  /** One thread's use of the cores. Interrupting that thread ends it. */
  final class Share implements AutoCloseable {
    private @Nullable Integer core;
    private long sliceEnds;

    /** To be called often. It waits until the thread may work, and says if it must stop instead. */
    boolean mustStop() {
      try {
        while (core == null || !isSpare(core) || System.nanoTime() - sliceEnds > 0) {
          boolean wasTaken = core != null && !isSpare(core);
          close();
          if (wasTaken) {
            TimeUnit.NANOSECONDS.sleep(NANOS_BETWEEN_LOOKS);
          }
          core = free.take();
          sliceEnds = System.nanoTime() + SLICE_NANOS;
        }
      } catch (InterruptedException _) {
        Thread.currentThread().interrupt();
      }
      return Thread.currentThread().isInterrupted();
    }

    @Override
    public void close() {
      if (core != null) {
        free.add(core);
        core = null;
      }
    }
  }

  /** Beside a search one more is left free, for the rooms' thread and for the search's helpers. */
  private boolean isSpare(int core) {
    int busy = searches.getAsInt();
    return busy == 0 || core + busy + 1 < cores;
  }
}
