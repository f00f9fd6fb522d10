package nmk.server.ai;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Function;
import nmk.protocol.message.Action;
import nmk.server.game.Game;
import org.jspecify.annotations.Nullable;

/** Runs searches on a few threads, in turn. The more that wait, the less time each one gets. */
public final class SearchPool implements Computer, AutoCloseable {
  /** What the threads share out when searches wait, however long one of them wants to think. */
  private static final int CROWDED_THINK_MILLIS = 1000;

  private final Opponent opponent;
  private final int threads;
  private final ExecutorService pool;
  private final AtomicInteger unanswered = new AtomicInteger();

  public SearchPool(Opponent opponent, int threads) {
    this.opponent = opponent;
    this.threads = threads;
    this.pool = Executors.newFixedThreadPool(threads, SearchPool::searchThread);
  }

  private static Thread searchThread(Runnable work) {
    Thread thread = new Thread(work, "search");
    thread.setDaemon(true);
    return thread;
  }

  @Override
  public CompletableFuture<Action> choose(
      Game game, double level, int thinkMillis, @Nullable Long seed) {
    return submit(effort -> opponent.choose(game, effort), level, thinkMillis, seed);
  }

  @Override
  public CompletableFuture<Advice> advise(
      Game game, double level, int thinkMillis, @Nullable Long seed) {
    return submit(effort -> opponent.advise(game, effort), level, thinkMillis, seed);
  }

  private <T> CompletableFuture<T> submit(
      Function<Effort, T> search, double level, int thinkMillis, @Nullable Long seed) {
    CompletableFuture<T> answer = new CompletableFuture<>();
    int loadWhenAsked = unanswered.incrementAndGet();
    pool.execute(() -> {
      long start = System.nanoTime();
      BooleanSupplier stop =
          () -> answer.isDone() || hasHadItsShare(start, thinkMillis, loadWhenAsked);
      try {
        if (!answer.isDone()) {
          answer.complete(
              search.apply(new Effort(level, thinkMillis, seed, stop).withCrew(this::enlist)));
        }
      } catch (RuntimeException | OutOfMemoryError e) {
        answer.completeExceptionally(e);
      } finally {
        unanswered.decrementAndGet();
      }
    });
    return answer;
  }

  /** Helpers give their threads back as soon as another search is wanted. */
  private void enlist(Consumer<BooleanSupplier> work) {
    int load = unanswered.get();
    for (int idle = threads - load; idle > 0; idle--) {
      int mostLoad = threads - idle;
      BooleanSupplier recalled = () -> unanswered.get() > mostLoad || pool.isShutdown();
      // A helper that fails is only missed: the search that it helps still answers.
      var _ =
          pool.submit(() -> {
            if (!recalled.getAsBoolean()) {
              work.accept(recalled);
            }
          });
    }
  }

  /** The searches that run or wait. */
  public int unanswered() {
    return unanswered.get();
  }

  private boolean hasHadItsShare(long start, int thinkMillis, int loadWhenAsked) {
    // As a queue drains its shares must not grow, or the last in it would wait several times its
    // time.
    int load = Math.max(unanswered.get(), loadWhenAsked);
    long budget = TimeUnit.MILLISECONDS.toNanos(Math.min(thinkMillis, CROWDED_THINK_MILLIS));
    return pool.isShutdown()
        || (load > threads && System.nanoTime() - start > budget * threads / load);
  }

  @Override
  public void close() {
    pool.shutdownNow();
  }
}
