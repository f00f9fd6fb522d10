package nmk.server.store.sql;

import java.sql.SQLException;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicLong;
import java.util.regex.Pattern;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Asks the database on a thread and a connection of its own, so that no commit waits. */
public final class DatabaseReader implements AutoCloseable {
  private static final Logger LOG = LoggerFactory.getLogger(DatabaseReader.class);
  private static final Pattern CODE = Pattern.compile("[A-Z0-9]{1,32}");

  /** It may be asked twice. */
  public interface Question<T> {
    T ask(Sql sql) throws SQLException;
  }

  public final Sql sql;
  private final WorkerThread worker;
  private final Database database;
  private boolean failing;

  /** Grows with each failure of the database. */
  private final AtomicLong outages = new AtomicLong();

  public DatabaseReader(String thread, Database database) {
    this.worker = new WorkerThread(thread);
    this.database = database;
    this.sql = new Sql(database::connect);
  }

  public <T> CompletableFuture<T> ask(Question<T> question) {
    CompletableFuture<T> answer = new CompletableFuture<>();
    long outagesBefore = outages.get();
    Runnable read =
        () -> {
          try {
            if (outages.get() != outagesBefore) {
              // Or each in the queue would wait for a timeout of its own.
              answer.completeExceptionally(
                  new IllegalStateException("the database has just failed"));
              return;
            }
            answer.complete(askAgainIfStale(question));
            failing = false;
          } catch (SQLException | RuntimeException e) {
            if (!failing) {
              LOG.warn("Cannot read {}: {}", database.name(), e.getMessage());
            }
            failing = true;
            if (e instanceof SQLException) {
              outages.incrementAndGet();
            }
            answer.completeExceptionally(e);
          }
        };
    if (!worker.offer(read)) {
      answer.completeExceptionally(new IllegalStateException("the store is closed"));
    }
    return answer;
  }

  /** The first row of the answer. What cannot be a code, as a NUL cannot be text, has none. */
  public <T> CompletableFuture<Optional<T>> askAbout(String code, Question<List<T>> question) {
    return CODE.matcher(code).matches()
        ? ask(question).thenApply(rows -> rows.stream().findFirst())
        : CompletableFuture.completedFuture(Optional.empty());
  }

  /** An idle connection learns only by use that the database has restarted. */
  private <T> T askAgainIfStale(Question<T> question) throws SQLException {
    boolean old = sql.isConnected();
    try {
      return question.ask(sql);
    } catch (SQLException e) {
      if (!old) {
        throw e;
      }
      return question.ask(sql);
    }
  }

  @Override
  public void close() {
    worker.close();
    sql.close();
  }
}
