package nmk.server.store;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import java.sql.SQLException;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import nmk.protocol.message.Event;
import nmk.server.room.Cluster;
import nmk.server.room.Entry;
import nmk.server.room.SavedRoom;
import nmk.server.room.Store;
import org.jspecify.annotations.Nullable;

/** A store in a database. Each commit serves all the rooms that are waiting. */
final class SqlStore implements Store {
  private static final Duration PRUNE_PAUSE = Duration.ofMinutes(10);

  /** How soon one server learns that another has filled or freed an address's space. */
  private static final Duration RECOUNT_PAUSE = Duration.ofMinutes(1);

  /**
   * A commit costs as much CPU as dozens of moves, so on a busy server they keep this far apart.
   */
  private static final long BUSY_PACE_NANOS = 2_000_000;

  /** The number of writes in one commit that shows a busy server. */
  private static final int BUSY = 4;

  private final Database database;
  private final Writer writer;
  private final Reader reader;
  private final Sql sql;
  private final OpenRooms rooms;
  private final GamesTable games;
  private final @Nullable PostgresCluster cluster;
  private final List<Write> waiting = new ArrayList<>();

  private @Nullable Contents contents;
  private long nextCommit = System.nanoTime();

  private SqlStore(
      Database database,
      Writer writer,
      Reader reader,
      OpenRooms rooms,
      @Nullable PostgresCluster cluster,
      Stores.Retention retention) {
    this.database = database;
    this.writer = writer;
    this.reader = reader;
    this.sql = writer.sql;
    this.rooms = rooms;
    this.cluster = cluster;
    this.games = new GamesTable(sql, retention.bytesPerAddress());
  }

  static SqlStore open(
      SqliteFile file, Stores.Retention retention, Executor roomsThread, InstantSource clock) {
    Writer writer = new Writer(file, roomsThread);
    Reader reader = new Reader("store-reader", file);
    return new SqlStore(
            file, writer, reader, file.openRooms(writer.sql), /* cluster= */ null, retention)
        .start(retention, clock);
  }

  static SqlStore open(
      Postgres database,
      Cluster.Contact self,
      Stores.Retention retention,
      Executor roomsThread,
      InstantSource clock) {
    Writer writer = new Writer(database, roomsThread);
    Reader reader = new Reader("store-reader", database);
    RoomsTable rooms = database.openRooms(writer.sql);
    PostgresCluster cluster = new PostgresCluster(database, self, writer, rooms, reader);
    return new SqlStore(database, writer, reader, rooms, cluster, retention)
        .start(retention, clock);
  }

  private SqlStore start(Stores.Retention retention, InstantSource clock) {
    try {
      if (cluster == null) {
        // In one, so that a damaged store is not migrated.
        sql.transaction(
            () -> {
              Schema.migrate(sql, database);
              read();
            });
      } else {
        sql.transaction(() -> Schema.migrate(sql, database));
        cluster.takeLease();
        sql.transaction(this::read);
        writer.repeat(() -> writer.attempt(games::load), RECOUNT_PAUSE);
      }
    } catch (SQLException | RuntimeException e) {
      close();
      throw database.explain(e);
    }
    Duration keep = retention.keep();
    if (keep != null) {
      writer.repeat(() -> prune(clock.instant().minus(keep)), PRUNE_PAUSE);
    }
    return this;
  }

  private void read() throws SQLException {
    games.load();
    List<SavedRoom> open = rooms.load();
    Sql.Row<Contents> withRooms = row -> new Contents(row.getString(1), row.getLong(2), open);
    contents = sql.query("SELECT identity, next_serial FROM nmk_store", withRooms).get(0);
  }

  @Override
  public Contents load() {
    Contents loaded = requireNonNull(contents, "loaded twice");
    contents = null;
    return loaded;
  }

  @Override
  public @Nullable Cluster cluster() {
    return cluster;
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
    Set<String> refused = new HashSet<>();
    boolean written = writer.attempt(() -> refused.addAll(save(writes)));
    writer.handOver(
        writes, write -> write.done().accept(written && !refused.contains(write.room())));
    if (written) {
      writer.worksAgain();
      trim();
    }
  }

  /** Returns the rooms that this server may not write. */
  private Set<String> save(List<Write> writes) throws SQLException {
    List<Write> changes = new ArrayList<>(writes);
    boolean probed = changes.removeIf(write -> write.entries().isEmpty());
    Set<String> refused = rooms.append(changes);
    changes.removeIf(write -> refused.contains(write.room()));
    games.write(changes);
    long nextSerial = 0;
    for (Write write : changes) {
      if (write.entries().get(0) instanceof Entry.Began began) {
        nextSerial = Math.max(nextSerial, began.sitting().serial() + 1);
      }
    }
    if (nextSerial > 0) {
      String raise = "UPDATE nmk_store SET next_serial = ? WHERE next_serial < ?";
      sql.update(raise, nextSerial, nextSerial);
    }
    if (probed) {
      sql.update("UPDATE nmk_store SET probes = probes + 1");
    }
    return refused;
  }

  private void trim() {
    boolean works = true;
    while (works && rooms.isTooLong()) {
      works = writer.attempt(rooms::trim);
    }
  }

  /** Each batch goes to the back of the queue, behind the rooms' writes. */
  private void prune(Instant before) {
    writer.attempt(
        () -> {
          if (games.prune(before)) {
            sql.afterCommit(() -> writer.offer(() -> prune(before)));
          }
        });
  }

  @Override
  public CompletableFuture<Optional<SavedRoom>> game(String room, @Nullable Integer number) {
    String query =
        "SELECT packed FROM games WHERE room = ? AND number BETWEEN ? AND ?"
            + " ORDER BY number DESC LIMIT 1";
    int lowest = requireNonNullElse(number, 1);
    int highest = requireNonNullElse(number, Integer.MAX_VALUE);
    return reader.askAbout(
        room, read -> read.read(query, row -> Packer.game(row.getBytes(1)), room, lowest, highest));
  }

  @Override
  public CompletableFuture<Event.Games> history(@Nullable Long after) {
    String query = "SELECT id, packed FROM games WHERE listed AND id < ? ORDER BY id DESC LIMIT ?";
    long below = requireNonNullElse(after, Long.MAX_VALUE);
    Sql.Row<Numbered> numbered = row -> new Numbered(row.getLong(1), row.getBytes(2));
    return reader.ask(
        read -> Numbered.page(read.read(query, numbered, below, Numbered.PAGE_AND_ONE)));
  }

  @Override
  public boolean isFullFor(String origin) {
    return games.isFullFor(origin);
  }

  @Override
  public void close() {
    reader.close();
    writer.close();
    if (cluster != null) {
      cluster.close();
    }
    games.close();
    database.close();
  }
}
