package nmk.server.store;

import java.sql.SQLException;
import java.util.List;
import java.util.Map;
import java.util.function.LongConsumer;
import nmk.server.room.SavedRoom;

/** Copies a store in one transaction, so the target gets all of it or nothing. */
final class Copier implements AutoCloseable {
  private static final int GAMES_AT_ONCE = 1000;

  private final Database from;
  private final Sql source;
  private final List<SavedRoom> rooms;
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
      rooms = from.openRooms(source).all();
    } catch (SQLException | RuntimeException e) {
      source.close();
      throw from.explain(e);
    }
  }

  Stores.Copied copyTo(Database to, LongConsumer progress) {
    try (Sql target = new Sql(to::connect)) {
      target.transaction(
          () -> {
            Schema.migrate(target, to);
            OpenRooms open = to.openRooms(target);
            if (!open.all().isEmpty()
                || target.query("SELECT next_serial FROM nmk_store", row -> row.getLong(1)).get(0)
                    > 0) {
              throw new StoreException(
                  to.name() + " has been played on: copy into a new store.", null);
            }
            copy(
                "SELECT identity, next_serial FROM nmk_store",
                target,
                "UPDATE nmk_store SET identity = ?, next_serial = ?");
            copy("SELECT origin, bytes FROM origins", target, "INSERT INTO origins VALUES (?, ?)");
            open.restore(rooms);
            copyGames(target, progress);
          });
      return new Stores.Copied(rooms.size(), games);
    } catch (SQLException | RuntimeException e) {
      throw to.explain(e);
    }
  }

  private void copy(String query, Sql target, String update) throws SQLException {
    target.updateEach(update, read(query, row -> new Object[] {row.getString(1), row.getLong(2)}));
  }

  private void copyGames(Sql target, LongConsumer progress) throws SQLException {
    String page =
        "SELECT id, " + GamesTable.COLUMNS + " FROM games WHERE id > ? ORDER BY id LIMIT ?";
    long last = Long.MIN_VALUE;
    while (true) {
      List<Map.Entry<Long, Object[]>> rows =
          read(
              page,
              row -> Map.entry(row.getLong("id"), GamesTable.values(row)),
              last,
              GAMES_AT_ONCE);
      if (rows.isEmpty()) {
        return;
      }
      target.updateEach(GamesTable.INSERT, rows.stream().map(Map.Entry::getValue).toList());
      last = rows.get(rows.size() - 1).getKey();
      games += rows.size();
      progress.accept(games);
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
