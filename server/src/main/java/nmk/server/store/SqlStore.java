package nmk.server.store;

import static java.util.Objects.requireNonNull;

import java.sql.SQLException;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import nmk.protocol.message.Event;
import nmk.server.room.Entry;
import nmk.server.room.SavedRoom;
import nmk.server.room.Store;
import nmk.server.store.Stores.Retention;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** A store in a database. One thread writes, and each of its commits serves all waiting rooms. */
final class SqlStore implements Store {
  private static final Logger LOG = LoggerFactory.getLogger(SqlStore.class);
  private static final Duration PRUNE_PAUSE = Duration.ofMinutes(10);

  /**
   * A commit costs as much CPU as dozens of moves, so on a busy server they keep this far apart.
   */
  private static final long BUSY_PACE_NANOS = 2_000_000;

  /** The number of writes in one commit that shows a busy server. */
  private static final int BUSY = 4;

  private final Database database;
  private final Executor roomsThread;
  private final Worker writer = new Worker("store-writer");
  private final Sql sql;
  private final JournalTable journal;
  private final GamesTable games;
  private final GameReader reader;
  private final List<Write> waiting = new ArrayList<>();
  private @Nullable Contents contents;
  private long nextCommit = System.nanoTime();
  private boolean failing;

  private SqlStore(Database database, long bytesPerAddress, Executor roomsThread) {
    this.database = database;
    this.roomsThread = roomsThread;
    this.sql = new Sql(database::connect);
    this.journal = new JournalTable(sql);
    this.games = new GamesTable(sql, bytesPerAddress);
    this.reader = new GameReader(database);
  }

  static SqlStore open(
      Database database, Retention retention, Executor roomsThread, InstantSource clock) {
    SqlStore store = new SqlStore(database, retention.bytesPerAddress(), roomsThread);
    try {
      store.sql.transaction(store::start);
    } catch (SQLException | RuntimeException e) {
      store.close();
      throw database.explain(e);
    }
    Duration keep = retention.keep();
    if (keep != null) {
      store.writer.repeat(() -> store.prune(clock.instant().minus(keep)), PRUNE_PAUSE);
    }
    return store;
  }

  private void start() throws SQLException {
    Schema.migrate(sql, database.name());
    games.load();
    List<SavedRoom> rooms = journal.load();
    Sql.Row<Contents> withRooms = row -> new Contents(row.getString(1), row.getLong(2), rooms);
    contents = sql.query("SELECT identity, next_serial FROM nmk_store", withRooms).get(0);
  }

  @Override
  public Contents load() {
    Contents loaded = requireNonNull(contents, "loaded twice");
    contents = null;
    return loaded;
  }

  @Override
  public void write(String room, List<Entry> entries, Consumer<Boolean> done) {
    synchronized (waiting) {
      if (!waiting.isEmpty() || writer.offer(this::commit)) {
        waiting.add(new Write(room, entries, done));
        return;
      }
    }
    done.accept(false);
  }

  private void commit() {
    LockSupport.parkNanos(nextCommit - System.nanoTime());
    List<Write> writes;
    synchronized (waiting) {
      writes = List.copyOf(waiting);
      waiting.clear();
    }
    nextCommit = System.nanoTime() + (writes.size() >= BUSY ? BUSY_PACE_NANOS : 0);
    boolean written = attempt(() -> sql.transaction(() -> save(writes)));
    if (written && failing) {
      failing = false;
      LOG.info("{} can be written again.", database.name());
    }
    try {
      roomsThread.execute(() -> writes.forEach(write -> answer(write, written)));
    } catch (RejectedExecutionException e) {
      LOG.debug("The rooms have stopped before the answer to {} writes.", writes.size());
    }
    if (written) {
      attempt(this::trim);
    }
  }

  private void save(List<Write> writes) throws SQLException {
    journal.append(writes);
    games.write(writes);
    long nextSerial = 0;
    boolean probed = false;
    for (Write write : writes) {
      probed |= write.entries().isEmpty();
      for (Entry entry : write.entries()) {
        if (entry instanceof Entry.Began began) {
          nextSerial = Math.max(nextSerial, began.sitting().serial() + 1);
        }
      }
    }
    if (nextSerial > 0) {
      String raise = "UPDATE nmk_store SET next_serial = ? WHERE next_serial < ?";
      sql.update(raise, nextSerial, nextSerial);
    }
    if (probed) {
      sql.update("UPDATE nmk_store SET probes = probes + 1");
    }
  }

  /** A fault in one room must not leave the others of its commit waiting for ever. */
  private static void answer(Write write, boolean written) {
    try {
      write.done().accept(written);
    } catch (RuntimeException e) {
      LOG.error("A room failed after a write.", e);
    }
  }

  private void trim() throws SQLException {
    while (journal.isTooLong()) {
      sql.transaction(journal::trim);
    }
  }

  /** Each batch goes to the back of the queue, behind the rooms' writes. */
  private void prune(Instant before) {
    attempt(
        () -> {
          if (games.prune(before)) {
            writer.offer(() -> prune(before));
          }
        });
  }

  /** Logs only the first of a run of failures. The database's messages hold no values. */
  private boolean attempt(Sql.Work work) {
    try {
      work.run();
      return true;
    } catch (SQLException | RuntimeException e) {
      if (!failing) {
        LOG.error(
            "Cannot write {}, so moves are refused for now: {}", database.name(), e.toString());
      }
      failing = true;
      return false;
    }
  }

  @Override
  public CompletableFuture<Optional<SavedRoom>> game(String room, @Nullable Integer number) {
    return reader.game(room, number);
  }

  @Override
  public CompletableFuture<Event.Games> history(@Nullable Long after) {
    return reader.history(after);
  }

  @Override
  public boolean isFullFor(String origin) {
    return games.isFullFor(origin);
  }

  @Override
  public void close() {
    reader.close();
    writer.close();
    games.close();
    sql.close();
    database.close();
  }
}
