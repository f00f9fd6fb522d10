package nmk.server.ai.arena;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Executor;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import nmk.protocol.files.BadFileException;
import nmk.protocol.message.Cell;
import nmk.server.ai.gomocup.Player;
import nmk.server.game.nmk.Position;

/**
 * Pairs of games: each opening once with A as the starter, and once with B.
 *
 * @param a makes a player for each of the games that run at once
 */
public record Match(
    Position empty, boolean swap2, Openings openings, Supplier<Player> a, Supplier<Player> b) {

  /**
   * A terminal sends Ctrl-C to the engines too, and their end may be seen before our own signal. So
   * a fault counts only if no stop follows within this time.
   */
  private static final long MILLIS_TO_CONFIRM_A_FAULT = 500;

  /** Takes note of the games, which may be in files. */
  public interface Scorer {
    boolean goesOnAfter(List<Played> pair) throws BadFileException;
  }

  /**
   * Hands each pair to {@code scorer}, in their order, until that says no or {@code stop}
   * completes. No engine runs afterwards.
   */
  public void play(int pairs, int concurrency, CompletableFuture<?> stop, Scorer scorer)
      throws BadFileException, CannotStartException, InterruptedException, ExecutionException {
    int threads = Math.min(concurrency, pairs);
    List<Player> players = new ArrayList<>();
    BlockingQueue<Referee> idle = new ArrayBlockingQueue<>(threads);
    ExecutorService pool = Executors.newFixedThreadPool(threads);
    try {
      while (idle.remainingCapacity() > 0) {
        List<Player> two = List.of(a.get(), b.get());
        players.addAll(two);
        idle.add(new Referee(two.get(0), two.get(1), empty, swap2));
      }
      List<CompletableFuture<List<Played>>> results =
          IntStream.range(0, pairs).mapToObj(i -> submit(i, idle, pool)).toList();
      for (CompletableFuture<List<Played>> result : results) {
        CompletableFuture.anyOf(stop, result).get();
        if (stop.isDone() || !scorer.goesOnAfter(result.get())) {
          return;
        }
      }
    } catch (ExecutionException e) {
      if (e.getCause() instanceof CannotStartException cannotStart) {
        throw cannotStart;
      }
      throw e;
    } finally {
      pool.shutdownNow();
      pool.awaitTermination(1, TimeUnit.DAYS);
      closeAtOnce(players);
    }
  }

  private CompletableFuture<List<Played>> submit(
      int index, BlockingQueue<Referee> idle, Executor pool) {
    CompletableFuture<List<Played>> result = new CompletableFuture<>();
    Executor later =
        CompletableFuture.delayedExecutor(
            MILLIS_TO_CONFIRM_A_FAULT, TimeUnit.MILLISECONDS, Runnable::run);
    pool.execute(() -> {
      try {
        List<Played> pair = playPair(index, idle);
        if (pair.stream().anyMatch(game -> game.outcome() instanceof Outcome.Forfeited)) {
          later.execute(() -> result.complete(pair));
        } else {
          result.complete(pair);
        }
      } catch (CannotStartException | InterruptedException | RuntimeException | Error e) {
        later.execute(() -> result.completeExceptionally(e));
      }
    });
    return result;
  }

  private List<Played> playPair(int index, BlockingQueue<Referee> idle)
      throws CannotStartException, InterruptedException {
    List<Cell> opening = openings.forPair(index);
    Referee referee = idle.take();
    try {
      return List.of(
          referee.play(2 * index + 1, opening, Side.A),
          referee.play(2 * index + 2, opening, Side.B));
    } finally {
      idle.add(referee);
    }
  }

  /** Each program is given a second to end by itself. */
  private static void closeAtOnce(List<Player> players) throws InterruptedException {
    List<Thread> closers =
        players.stream().map(each -> new Thread(each::close, "engine-end")).toList();
    closers.forEach(Thread::start);
    for (Thread closer : closers) {
      closer.join();
    }
  }
}
