package nmk.server.room;

import java.util.Locale;
import java.util.concurrent.Executor;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import nmk.protocol.message.Result;
import nmk.protocol.message.Seats;
import nmk.protocol.message.Summary;
import nmk.server.game.ForbiddenMoveException;
import nmk.server.journal.Sitting;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** The operator's view of the rooms. It shows no token, no name and no private room's code. */
public final class OperatorLog {
  private static final Logger LOG = LoggerFactory.getLogger("nmk");
  private static final long PAUSE_NANOS = 50_000_000;

  /** If nobody reads the log, lines are dropped: a full pipe must not stop the games. */
  private static final Executor WRITER =
      new ThreadPoolExecutor(
          0,
          1,
          1,
          TimeUnit.SECONDS,
          new LinkedBlockingQueue<>(10_000),
          new ThreadPoolExecutor.DiscardPolicy()) {
        @Override
        protected void afterExecute(Runnable line, @Nullable Throwable failure) {
          // To wake this thread costs more than a line does, so let a busy server's lines gather.
          if (getQueue().isEmpty()) {
            LockSupport.parkNanos(PAUSE_NANOS);
          }
        }
      };

  private OperatorLog() {}

  public static void opened(Sitting sitting) {
    if (LOG.isInfoEnabled()) {
      String game = Summary.of(sitting.setup()).title();
      String opponent = word(sitting.settings().opponent());
      WRITER.execute(() ->
          LOG.info(
              "{} opened from {}: {} against {}", room(sitting), sitting.origin(), game, opponent));
    }
  }

  static void ended(Sitting sitting, Result result, int ply) {
    if (LOG.isInfoEnabled()) {
      String winner =
          result.winner() == Seats.NONE ? "no winner" : "seat " + result.winner() + " wins";
      WRITER.execute(() ->
          LOG.info(
              "{} game {} ended after {} moves: {} ({})",
              room(sitting),
              sitting.game(),
              ply,
              winner,
              word(result.reason())));
    }
  }

  public static void setAside(Sitting sitting, ForbiddenMoveException cause) {
    LOG.error(
        "{} is damaged, so it stays closed, and as it is in the store. The rules forbid its move {}: {}",
        room(sitting),
        cause.ply(),
        cause.getMessage());
  }

  static void searchFailed(Throwable failure) {
    LOG.error("A search failed", failure);
  }

  private static String room(Sitting sitting) {
    return sitting.settings().hidden()
        ? "private room " + sitting.serial()
        : "room " + sitting.code();
  }

  private static String word(Enum<?> constant) {
    return constant.name().toLowerCase(Locale.ROOT);
  }
}
