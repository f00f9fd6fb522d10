package nmk.server.store;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import java.sql.SQLException;
import java.time.Duration;
import java.time.InstantSource;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.function.Consumer;
import nmk.protocol.message.Event;
import nmk.server.journal.Cluster;
import nmk.server.journal.Entry;
import nmk.server.journal.Register;
import nmk.server.journal.SavedRoom;
import nmk.server.journal.Store;
import nmk.server.journal.TournamentLog;
import nmk.server.store.archive.GamePacker;
import nmk.server.store.archive.GamesTable;
import nmk.server.store.archive.HistoryRow;
import nmk.server.store.archive.Pruner;
import nmk.server.store.club.OldTournaments;
import nmk.server.store.club.PlayersTable;
import nmk.server.store.club.SharedAccess;
import nmk.server.store.club.TournamentsTable;
import nmk.server.store.entries.PendingWrite;
import nmk.server.store.postgres.Postgres;
import nmk.server.store.postgres.PostgresCluster;
import nmk.server.store.postgres.RoomsTable;
import nmk.server.store.sql.DamagedRoomsTable;
import nmk.server.store.sql.Database;
import nmk.server.store.sql.DatabaseReader;
import nmk.server.store.sql.DatabaseWriter;
import nmk.server.store.sql.OpenRooms;
import nmk.server.store.sql.Schema;
import nmk.server.store.sql.Sql;
import nmk.server.store.sqlite.SqliteFile;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** A store in a database. Each commit serves all the rooms that are waiting. */
public final class SqlStore implements Store {
  private static final Logger LOG = LoggerFactory.getLogger(SqlStore.class);

  /** How soon a server learns that one of its files is gone. */
  private static final Duration WATCH_PAUSE = Duration.ofMillis(250);

  /** How soon one server learns that another has filled or freed an address's space. */
  private static final Duration RECOUNT_PAUSE = Duration.ofMinutes(1);

  private final Database database;
  private final DatabaseWriter writer;
  private final DatabaseReader reader;
  private final Sql sql;
  private final OpenRooms rooms;
  private final GamesTable games;
  private final @Nullable PostgresCluster cluster;
  private final Committer committer;
  private final InstantSource clock;

  /** On the reader's thread. */
  private final Set<Long> damagedGames = new HashSet<>();

  private @Nullable Contents contents;
  private @Nullable Pruner pruner;

  private SqlStore(
      Database database,
      DatabaseWriter writer,
      DatabaseReader reader,
      OpenRooms rooms,
      @Nullable PostgresCluster cluster,
      Stores.Retention retention,
      InstantSource clock) {
    this.clock = clock;
    this.database = database;
    this.writer = writer;
    this.reader = reader;
    this.sql = writer.sql;
    this.rooms = rooms;
    this.cluster = cluster;
    this.games = new GamesTable(sql, retention.bytesPerAddress());
    this.committer = new Committer(writer, rooms, games);
  }

  public static SqlStore open(
      SqliteFile file, Stores.Retention retention, Executor roomsThread, InstantSource clock) {
    DatabaseWriter writer = new DatabaseWriter(file, roomsThread);
    DatabaseReader reader = new DatabaseReader("store-reader", file);
    SqlStore store =
        new SqlStore(
                file,
                writer,
                reader,
                file.openRooms(writer.sql),
                /* cluster= */ null,
                retention,
                clock)
            .start(retention);
    writer.repeat(file::watch, WATCH_PAUSE);
    return store;
  }

  public static SqlStore open(
      Postgres database,
      Cluster.Contact self,
      Stores.Retention retention,
      Executor roomsThread,
      InstantSource clock) {
    DatabaseWriter writer = new DatabaseWriter(database, roomsThread);
    DatabaseReader reader = new DatabaseReader("store-reader", database);
    RoomsTable rooms = database.openRooms(writer.sql);
    PostgresCluster cluster = new PostgresCluster(database, self, writer, rooms, reader);
    return new SqlStore(database, writer, reader, rooms, cluster, retention, clock)
        .start(retention);
  }

  private SqlStore start(Stores.Retention retention) {
    try {
      if (cluster == null) {
        // In one, so that a damaged store is not migrated.
        sql.transaction(() -> {
          Schema.migrate(sql, database);
          read();
        });
      } else {
        sql.transaction(() -> Schema.migrate(sql, database));
        cluster.takeLease();
        sql.transaction(this::read);
      }
      sql.transaction(() -> database.beginServing(sql));
      sql.transaction(() -> preparePruning(retention));
    } catch (SQLException | RuntimeException e) {
      close();
      throw database.explain(e);
    }
    // Only now, since the writer's thread uses the same connection.
    if (cluster != null) {
      writer.repeat(() -> writer.attempt(games::load), RECOUNT_PAUSE);
    }
    if (pruner != null) {
      writer.repeat(pruner::run, Pruner.PAUSE);
    }
    return this;
  }

  private void preparePruning(Stores.Retention retention) throws SQLException {
    Duration keep = retention.keep();
    if (keep == null) {
      Pruner.forgetDate(sql);
    } else {
      pruner =
          new Pruner(writer, games, new OldTournaments(sql), keep, retention.trustsDate(), clock);
    }
  }

  private void read() throws SQLException {
    games.load();
    DamagedRoomsTable.remind(sql);
    List<SavedRoom> open = rooms.load();
    Sql.Row<Contents> withRooms = row -> new Contents(row.getString(1), row.getLong(2), open);
    contents = sql.query("SELECT identity, next_serial FROM nmk_store", withRooms).getFirst();
  }

  @Override
  public Contents load() {
    Contents loaded = requireNonNull(contents, "loaded twice");
    contents = null;
    return loaded;
  }

  @Override
  public Register register() {
    return new PlayersTable(new SharedAccess(writer, reader));
  }

  @Override
  public TournamentLog tournaments() {
    return new TournamentsTable(
        new SharedAccess(writer, reader),
        () -> games.believedEnd(clock.instant().getEpochSecond()));
  }

  @Override
  public Optional<Cluster> cluster() {
    return Optional.ofNullable(cluster);
  }

  @Override
  public void write(String room, List<Entry> entries, Consumer<Boolean> done) {
    if (!committer.offer(new PendingWrite(room, entries, done))) {
      done.accept(false);
    }
  }

  @Override
  public CompletableFuture<Optional<SavedRoom>> game(String room, @Nullable Integer number) {
    String query =
        "SELECT packed FROM games WHERE room = ? AND number BETWEEN ? AND ?"
            + " ORDER BY number DESC LIMIT 1";
    int lowest = requireNonNullElse(number, 1);
    int highest = requireNonNullElse(number, Integer.MAX_VALUE);
    return reader.askAbout(
        room,
        read -> read.read(query, row -> GamePacker.game(row.getBytes(1)), room, lowest, highest));
  }

  @Override
  public CompletableFuture<Event.Games> history(@Nullable Long after) {
    String query = "SELECT id, packed FROM games WHERE listed AND id < ? ORDER BY id DESC LIMIT ?";
    long below = requireNonNullElse(after, Long.MAX_VALUE);
    Sql.Row<HistoryRow> numbered = row -> numbered(row.getLong(1), row.getBytes(2));
    return reader.ask(
        read -> HistoryRow.page(read.read(query, numbered, below, HistoryRow.PAGE_AND_ONE)));
  }

  /** One damaged game must not take its whole page with it. */
  private HistoryRow numbered(long id, byte[] packed) {
    try {
      return new HistoryRow(id, GamePacker.listing(packed));
    } catch (RuntimeException _) {
      if (damagedGames.add(id)) {
        LOG.error("The finished game with id {} is damaged, and is left out of the history.", id);
      }
      return new HistoryRow(id, null);
    }
  }

  @Override
  public boolean isLost() {
    return database.isLost();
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
