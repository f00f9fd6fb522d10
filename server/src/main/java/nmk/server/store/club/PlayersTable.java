package nmk.server.store.club;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import nmk.protocol.message.Event;
import nmk.server.journal.Register;
import nmk.server.rating.LevelRatings;
import nmk.server.store.sql.Sql;

/** The registered players, their keys, and what is known of their games. */
public record PlayersTable(Access access) implements Register {
  private static final String REMOVED = "removed player";
  private static final int GAMES_IN_A_PROFILE = 200;
  private static final int MOST_KEYS = 20;

  private static final String BY_SECRET =
      "SELECT id, name, rekeyed FROM players JOIN player_keys ON player = id WHERE hash = ? AND ";

  private static Account account(ResultSet row) throws SQLException {
    return new Account(row.getLong(1), row.getString(2), row.getLong(3));
  }

  @Override
  public CompletableFuture<Optional<Reserved>> reserved(long knownVersion) {
    return access.read(sql -> {
      long version = sql.query("SELECT names FROM nmk_store", row -> row.getLong(1)).getFirst();
      if (version == knownVersion) {
        return Optional.empty();
      }
      Reserved all = new Reserved(version, new HashSet<>(), new HashMap<>());
      sql.forEach(
          "SELECT id, name, rekeyed, plain, look FROM players",
          row -> {
            all.accounts().put(row.getLong(1), account(row));
            all.forms().add(row.getString(4));
            all.forms().add(row.getString(5));
          });
      return Optional.of(all);
    });
  }

  @Override
  public CompletableFuture<Boolean> add(long id, Name name, String keyHash) {
    return access.write(sql -> {
      String insert =
          "INSERT INTO players VALUES (?, ?, ?, ?, 0) ON CONFLICT DO NOTHING RETURNING id";
      if (sql.query(insert, _ -> true, id, name.text(), name.plain(), name.look()).isEmpty()) {
        return false;
      }
      addSecret(sql, id, keyHash, 0);
      return namesChanged(sql);
    });
  }

  private static boolean namesChanged(Sql sql) throws SQLException {
    sql.update("UPDATE nmk_store SET names = names + 1");
    return true;
  }

  private static void addSecret(Sql sql, long id, String hash, long expires) throws SQLException {
    sql.update("INSERT INTO player_keys VALUES (?, ?, ?)", hash, id, expires);
  }

  @Override
  public CompletableFuture<Optional<Account>> holderOf(String keyHash) {
    return first(BY_SECRET + "expires = 0", keyHash);
  }

  @Override
  public CompletableFuture<Optional<Account>> find(String plainName) {
    return first("SELECT id, name, rekeyed FROM players WHERE plain = ?", plainName);
  }

  private CompletableFuture<Optional<Account>> first(String query, String value) {
    return access.read(sql -> sql.query(query, PlayersTable::account, value).stream().findFirst());
  }

  @Override
  public CompletableFuture<Boolean> addCode(long id, String codeHash, long expires, boolean alone) {
    return access.write(sql -> {
      sql.update("DELETE FROM player_keys WHERE player = ? AND expires >= ?", id, alone ? 0 : 1);
      if (sql.query("SELECT 1 FROM player_keys WHERE player = ?", _ -> 1, id).size() >= MOST_KEYS) {
        return false;
      }
      addSecret(sql, id, codeHash, expires);
      if (alone) {
        sql.update("UPDATE players SET rekeyed = rekeyed + 1 WHERE id = ?", id);
        namesChanged(sql);
      }
      return true;
    });
  }

  @Override
  public CompletableFuture<Optional<Account>> claim(String codeHash, long now, String keyHash) {
    return access.write(sql -> {
      String turn = "UPDATE player_keys SET hash = ?, expires = 0 WHERE hash = ? AND expires > ?";
      sql.update(turn, keyHash, codeHash, now);
      return sql.query(BY_SECRET + "expires = 0", PlayersTable::account, keyHash).stream()
          .findFirst();
    });
  }

  @Override
  public CompletableFuture<Boolean> rename(long id, Name name) {
    return access.write(sql -> {
      String rivals = "SELECT 1 FROM players WHERE (plain = ? OR look = ?) AND id <> ?";
      if (!sql.query(rivals, _ -> true, name.plain(), name.look(), id).isEmpty()) {
        return false;
      }
      String update = "UPDATE players SET name = ?, plain = ?, look = ? WHERE id = ?";
      sql.update(update, name.text(), name.plain(), name.look(), id);
      Renaming.everywhere(sql, id, name.text());
      return namesChanged(sql);
    });
  }

  @Override
  public CompletableFuture<Boolean> remove(long id) {
    return access.write(sql -> {
      sql.update("DELETE FROM players WHERE id = ?", id);
      Renaming.everywhere(sql, id, REMOVED);
      for (String table : List.of("player_keys", "ratings", "played")) {
        sql.update("DELETE FROM " + table + " WHERE player = ?", id);
      }
      return namesChanged(sql);
    });
  }

  @Override
  public CompletableFuture<Event.Players> leaders(String kind, long after) {
    return access.read(sql -> {
      List<Event.Players.Rated> page =
          sql.query(
              "SELECT name, rating, deviation, games FROM ratings JOIN players ON player = id"
                  + " WHERE kind = ? ORDER BY rating DESC, name LIMIT ? OFFSET ?",
              row ->
                  new Event.Players.Rated(
                      row.getString(1), rounded(row, 2), rounded(row, 3), row.getInt(4)),
              kind,
              Event.PAGE + 1,
              after);
      return page.size() > Event.PAGE
          ? new Event.Players(kind, page.subList(0, Event.PAGE), after + Event.PAGE)
          : new Event.Players(kind, page, null);
    });
  }

  @Override
  public CompletableFuture<Event.Profile> profile(Account account) {
    return access.read(sql ->
        new Event.Profile(
            account.name(),
            sql.query(
                "SELECT kind, rating, deviation, games FROM ratings WHERE player = ?"
                    + " ORDER BY games DESC, kind LIMIT ?",
                PlayersTable::rating,
                account.id(),
                Event.PAGE),
            sql.query(
                "SELECT listed, room, number, kind, points, rating, ended FROM played"
                    + " WHERE player = ? ORDER BY ended DESC LIMIT ?",
                PlayersTable::played,
                account.id(),
                GAMES_IN_A_PROFILE)));
  }

  private static Event.Profile.Rating rating(ResultSet row) throws SQLException {
    return new Event.Profile.Rating(
        row.getString(1),
        rounded(row, 2),
        rounded(row, 3),
        row.getInt(4),
        LevelRatings.suiting(row.getDouble(2)));
  }

  private static Event.Profile.Played played(ResultSet row) throws SQLException {
    return new Event.Profile.Played(
        row.getInt(1) == 0 ? null : row.getString(2),
        row.getInt(3),
        row.getString(4),
        row.getDouble(5),
        row.getObject(6) == null ? null : rounded(row, 6),
        TimeUnit.MICROSECONDS.toSeconds(row.getLong(7)));
  }

  private static double rounded(ResultSet row, int column) throws SQLException {
    return Math.round(row.getDouble(column) * 100) / 100.0;
  }
}
