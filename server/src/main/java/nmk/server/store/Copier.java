package nmk.server.store;

import java.sql.SQLException;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.LongConsumer;
import nmk.server.journal.SavedRoom;
import nmk.server.store.archive.GamesTable;
import nmk.server.store.sql.DamagedRoomsTable;
import nmk.server.store.sql.Database;
import nmk.server.store.sql.OpenRooms;
import nmk.server.store.sql.Schema;
import nmk.server.store.sql.Sql;
import nmk.server.store.sql.StoreException;
import org.jspecify.annotations.Nullable;

/** Copies a store in one transaction, so the target gets all of it or nothing. */
final class Copier implements AutoCloseable {
  private static final int ROWS_AT_ONCE = 100;

  private final Database from;
  private final Sql source;
  private final OpenRooms open;
  private final List<String> codes;
  private int rooms;
  private long games;

  /** The source's transaction is never committed: an older format is migrated only to be read. */
  Copier(Database from) {
    this.from = from;
    this.source = new Sql(from::connect);
    try {
      from.lock(source);
      if (Schema.version(source, from.name()) == 0) {
        throw new StoreException(from.name() + " holds no store: check its name.", null);
      }
      Schema.migrate(source, from);
      open = from.openRooms(source);
      codes = open.codes();
    } catch (SQLException | RuntimeException e) {
      source.close();
      throw from.explain(e);
    }
  }

  Stores.Copied copyTo(Database to, LongConsumer progress) {
    try (Sql target = new Sql(to::connect)) {
      target.transaction(() -> {
        Schema.migrate(target, to);
        OpenRooms restored = to.openRooms(target);
        if (!restored.codes().isEmpty()
            || target.query("SELECT next_serial FROM nmk_store", row -> row.getLong(1)).getFirst()
                > 0) {
          throw new StoreException(to.name() + " has been played on: copy into a new store.", null);
        }
        copy(
            "SELECT identity, next_serial FROM nmk_store",
            target,
            "UPDATE nmk_store SET identity = ?, next_serial = ?");
        copy("SELECT origin, bytes FROM origins", target, "INSERT INTO origins VALUES (?, ?)");
        target.update(
            "UPDATE nmk_store SET pruned = ?",
            read("SELECT pruned FROM nmk_store", row -> row.getLong(1)).getFirst());
        copyClub(target);
        copyRooms(restored);
        copySetAside(target);
        copyGames(target, progress);
      });
      return new Stores.Copied(rooms, games);
    } catch (SQLException | RuntimeException e) {
      throw to.explain(e);
    }
  }

  private void copy(String query, Sql target, String update) throws SQLException {
    target.updateEach(update, read(query, row -> new Object[] {row.getString(1), row.getLong(2)}));
  }

  private void copyClub(Sql target) throws SQLException {
    for (String table :
        List.of("players", "player_keys", "ratings", "played", "tournaments", "tournament_log")) {
      if (!target.query("SELECT 1 FROM " + table + " LIMIT 1", _ -> true).isEmpty()) {
        throw new StoreException(
            "The target has players or tournaments: copy into a new store.", null);
      }
      source.forEach(
          "SELECT * FROM " + table,
          row -> {
            @Nullable Object[] values = new Object[row.getMetaData().getColumnCount()];
            for (int i = 0; i < values.length; i++) {
              values[i] = row.getObject(i + 1);
            }
            String places = String.join(", ", Collections.nCopies(values.length, "?"));
            target.update("INSERT INTO " + table + " VALUES (" + places + ")", values);
          });
    }
  }

  private void copyRooms(OpenRooms restored) throws SQLException {
    for (String code : codes) {
      Optional<SavedRoom> room;
      try {
        room = open.read(code);
      } catch (SQLException e) {
        throw from.explain(e);
      }
      if (room.isPresent()) {
        restored.restore(room.get());
        rooms++;
      }
    }
    restored.finishRestoring();
  }

  private void copySetAside(Sql target) throws SQLException {
    // PostgreSQL's text cannot hold a NUL, which damage may have brought.
    Sql.Row<Object[]> values =
        row ->
            new Object[] {
              row.getString("room").replace('\0', '?'), row.getString("entries").replace('\0', '?')
            };
    copyInOrder(
        "room, entries FROM set_aside", values, target, DamagedRoomsTable.INSERT, count -> {});
  }

  private void copyGames(Sql target, LongConsumer progress) throws SQLException {
    games =
        copyInOrder(
            GamesTable.COLUMNS + " FROM games",
            GamesTable::values,
            target,
            GamesTable.INSERT,
            progress);
  }

  /** Returns how many rows there were. */
  private long copyInOrder(
      String columnsFromTable,
      Sql.Row<Object[]> values,
      Sql target,
      String insert,
      LongConsumer progress)
      throws SQLException {
    String page = "SELECT id, " + columnsFromTable + " WHERE id > ? ORDER BY id LIMIT ?";
    long last = Long.MIN_VALUE;
    long count = 0;
    while (true) {
      List<Map.Entry<Long, Object[]>> rows =
          read(page, row -> Map.entry(row.getLong("id"), values.read(row)), last, ROWS_AT_ONCE);
      if (rows.isEmpty()) {
        return count;
      }
      target.updateEach(insert, rows.stream().map(Map.Entry::getValue).toList());
      last = rows.getLast().getKey();
      count += rows.size();
      progress.accept(count);
    }
  }

  private <T> List<T> read(String query, Sql.Row<T> reader, Object... values) {
    try {
      return source.query(query, reader, values);
    } catch (SQLException e) {
      throw from.explain(e);
    }
  }

  @Override
  public void close() {
    source.close();
  }
}
