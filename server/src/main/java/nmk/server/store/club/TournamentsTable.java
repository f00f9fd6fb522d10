package nmk.server.store.club;

import static java.util.Objects.requireNonNullElse;

import java.sql.SQLException;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.LongSupplier;
import nmk.protocol.json.Codec;
import nmk.protocol.message.Flat;
import nmk.server.journal.Sitting;
import nmk.server.journal.TournamentEntry;
import nmk.server.journal.TournamentLog;
import nmk.server.store.entries.EntryText;
import nmk.server.store.sql.Sql;

/** The tournaments' logs. {@code date} is in seconds, and is asked within a write. */
public record TournamentsTable(Access access, LongSupplier date) implements TournamentLog {
  /** The codec writes a record, and only its declared type makes it name the kind of entry. */
  record Line(@Flat TournamentEntry entry) {}

  @Override
  public CompletableFuture<List<TournamentEntry>> read(String code, int known) {
    return access.read(sql ->
        sql.query(
            "SELECT entry FROM tournament_log JOIN tournaments USING (code)"
                + " WHERE code = ? AND seq >= ? AND entries > 0 ORDER BY seq",
            row -> entry(row.getString(1)),
            code,
            known));
  }

  @Override
  public CompletableFuture<Boolean> append(String code, int known, List<TournamentEntry> entries) {
    return access.write(sql -> {
      String create =
          "INSERT INTO tournaments VALUES (?, 0, NULL) ON CONFLICT DO NOTHING RETURNING code";
      if (known == 0 && sql.query(create, _ -> true, code).isEmpty()) {
        return false;
      }
      String raise =
          "UPDATE tournaments SET entries = entries + ? WHERE code = ? AND entries = ?"
              + " RETURNING entries";
      if (sql.query(raise, _ -> true, entries.size(), code, known).isEmpty()) {
        return false;
      }
      insert(sql, code, known, entries);
      reserveSerials(sql, entries);
      if (entries.contains(new TournamentEntry.Ended())) {
        sql.update("UPDATE tournaments SET ended = ? WHERE code = ?", date.getAsLong(), code);
      }
      return true;
    });
  }

  /** After whatever else has been written. A tournament ends no earlier than its last game. */
  static void score(Sql sql, String code, TournamentEntry.Scored result, long ended)
      throws SQLException {
    String raise =
        """
        UPDATE tournaments
        SET entries = entries + 1, ended = CASE WHEN ended < ? THEN ? ELSE ended END
        WHERE code = ? RETURNING entries\
        """;
    for (int count : sql.query(raise, row -> row.getInt(1), ended, ended, code)) {
      insert(sql, code, count - 1, List.of(result));
    }
  }

  static TournamentEntry entry(String line) {
    return EntryText.record(Line.class, line).entry();
  }

  static void rename(Sql sql, long player, String name) throws SQLException {
    record Found(String code, long seq, TournamentEntry entry) {}
    for (Found found :
        sql.query(
            "SELECT code, seq, entry FROM tournament_log WHERE entry LIKE ?",
            row -> new Found(row.getString(1), row.getLong(2), entry(row.getString(3))),
            "%\"player\":" + player + "}%")) {
      if (found.entry() instanceof TournamentEntry.Entered(Sitting.Occupant entrant)) {
        sql.update(
            "UPDATE tournament_log SET entry = ? WHERE code = ? AND seq = ?",
            Codec.write(new Line(new TournamentEntry.Entered(entrant.named(name)))),
            found.code(),
            found.seq());
      }
    }
  }

  private static void insert(Sql sql, String code, int first, List<TournamentEntry> entries)
      throws SQLException {
    for (int i = 0; i < entries.size(); i++) {
      String line = Codec.write(new Line(entries.get(i)));
      sql.update("INSERT INTO tournament_log VALUES (?, ?, ?)", code, first + i, line);
    }
  }

  /** A crash may come between a round and its rooms, whose codes no other room must then get. */
  private static void reserveSerials(Sql sql, List<TournamentEntry> entries) throws SQLException {
    for (TournamentEntry entry : entries) {
      if (entry instanceof TournamentEntry.Paired round) {
        long next =
            round.games().stream()
                .mapToLong(game -> requireNonNullElse(game.serial(), -1L) + 1)
                .max()
                .orElse(0);
        sql.update("UPDATE nmk_store SET next_serial = ? WHERE next_serial < ?", next, next);
      }
    }
  }
}
