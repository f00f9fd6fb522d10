package nmk.server.store.sql;

import java.sql.SQLException;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.Executor;
import java.util.concurrent.RejectedExecutionException;
import java.util.function.Consumer;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** The one thread that writes to a database, and its way back to the rooms. */
public final class DatabaseWriter implements AutoCloseable {
  private static final Logger LOG = LoggerFactory.getLogger(DatabaseWriter.class);

  public final Sql sql;
  private final WorkerThread worker = new WorkerThread("store-writer");
  private final Database database;
  private final String name;
  private final Executor roomsThread;
  private boolean failing;

  public DatabaseWriter(Database database, Executor roomsThread) {
    this.sql = new Sql(database::connect);
    this.database = database;
    this.name = database.name();
    this.roomsThread = roomsThread;
  }

  /** False once it is closing. */
  public boolean offer(Runnable job) {
    return worker.offer(job);
  }

  public void repeat(Runnable job, Duration pause) {
    worker.repeat(job, pause);
  }

  /**
   * One transaction. Only the first of a run of failures is logged; its message holds no values.
   */
  public boolean attempt(Sql.Work work) {
    try {
      database.checkBeforeCommit();
      sql.transaction(work);
      return true;
    } catch (SQLException | RuntimeException | OutOfMemoryError e) {
      if (!failing) {
        LOG.error("Cannot write {}, so moves are refused for now: {}", name, e.toString());
      }
      failing = true;
      return false;
    }
  }

  /** Not every transaction proves it: one that changes nothing works on a full disk too. */
  public void worksAgain() {
    if (failing) {
      failing = false;
      LOG.info("{} can be written again.", name);
    }
  }

  /** On the rooms' thread. A fault in one room must not leave the others waiting for ever. */
  public <T> void handOver(List<T> items, Consumer<T> action) {
    Runnable all =
        () -> {
          for (T item : items) {
            try {
              action.accept(item);
            } catch (RuntimeException e) {
              LOG.error("A room failed after a write.", e);
            }
          }
        };
    try {
      roomsThread.execute(all);
    } catch (RejectedExecutionException _) {
      LOG.debug("The rooms have stopped before {} answers.", items.size());
    }
  }

  /** Runs on the writer's thread, once the rooms have had all that was handed over so far. */
  public void afterTheRooms(Runnable job) {
    handOver(List.of(job), this::offer);
  }

  @Override
  public void close() {
    worker.close();
    sql.close();
  }
}
