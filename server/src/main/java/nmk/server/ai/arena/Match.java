package nmk.server.ai.arena;

import java.util.List;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import nmk.protocol.message.Cell;
import nmk.server.ai.gomocup.Player;
import nmk.server.game.nmk.Position;

/**
 * Pairs of games: each opening once with A as X, and once with B.
 *
 * @param openings used in order, and again from the first if there are more pairs
 * @param a makes a player for each of the games that run at once
 */
public record Match(
    Position empty, List<List<Cell>> openings, Supplier<Player> a, Supplier<Player> b) {

  /** Hands each pair to {@code goOn}, in their order, until that says no. */
  public void play(int pairs, int concurrency, Predicate<List<Played>> goOn)
      throws InterruptedException, ExecutionException {
    int threads = Math.min(concurrency, pairs);
    BlockingQueue<Referee> idle = new ArrayBlockingQueue<>(threads);
    ExecutorService pool = Executors.newFixedThreadPool(threads);
    try {
      while (idle.remainingCapacity() > 0) {
        idle.add(new Referee(a.get(), b.get(), empty));
      }
      List<Future<List<Played>>> results =
          IntStream.range(0, pairs).mapToObj(i -> pool.submit(() -> playPair(i, idle))).toList();
      for (Future<List<Played>> result : results) {
        if (!goOn.test(result.get())) {
          return;
        }
      }
    } finally {
      pool.shutdownNow();
      pool.awaitTermination(1, TimeUnit.DAYS);
      idle.forEach(Referee::close);
    }
  }

  private List<Played> playPair(int index, BlockingQueue<Referee> idle)
      throws InterruptedException {
    List<Cell> opening = openings.get(index % openings.size());
    Referee referee = idle.take();
    try {
      return List.of(
          referee.play(2 * index + 1, opening, Side.A),
          referee.play(2 * index + 2, opening, Side.B));
    } finally {
      idle.add(referee);
    }
  }
}
