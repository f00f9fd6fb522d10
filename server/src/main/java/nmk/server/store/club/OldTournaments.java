package nmk.server.store.club;

import java.sql.SQLException;
import java.time.Instant;
import java.util.HashSet;
import java.util.Objects;
import java.util.Set;
import nmk.server.journal.TournamentEntry;
import nmk.server.store.archive.Pruner;
import nmk.server.store.sql.Sql;

/** Deletes finished tournaments, one at a time and a long one in several batches. */
public record OldTournaments(Sql sql) implements Pruner.Target {
  /** Few enough that the moves which wait behind a pruning are not held up. */
  private static final int ENTRIES_A_BATCH = 1000;

  private static final int MOST_CANDIDATES = 100;

  private record Candidate(String code, boolean begun) {}

  @Override
  public Pruner.Batch prune(Instant before) throws SQLException {
    for (Candidate old :
        sql.query(
            "SELECT code, entries FROM tournaments WHERE ended < ? ORDER BY ended LIMIT ?",
            row -> new Candidate(row.getString(1), row.getLong(2) == 0),
            before.getEpochSecond(),
            MOST_CANDIDATES)) {
      if (old.begun() || !hasRunningGame(old.code())) {
        return new Pruner.Batch(deletePartOf(old.code()), /* more= */ true);
      }
    }
    return new Pruner.Batch(0, /* more= */ false);
  }

  /** The server may have been stopped for days, in a round that was made the last. */
  private boolean hasRunningGame(String code) throws SQLException {
    String lastRound =
        """
        SELECT entry FROM tournament_log WHERE code = ? AND seq >= (
          SELECT seq FROM tournament_log WHERE code = ? AND entry LIKE '{"entry":"paired"%'
          ORDER BY seq DESC LIMIT 1)
        ORDER BY seq\
        """;
    Set<Long> running = new HashSet<>();
    for (TournamentEntry entry :
        sql.query(lastRound, row -> TournamentsTable.entry(row.getString(1)), code, code)) {
      if (entry instanceof TournamentEntry.Paired round) {
        round.games().stream()
            .map(TournamentEntry.Pairing::serial)
            .filter(Objects::nonNull)
            .forEach(running::add);
      } else if (entry instanceof TournamentEntry.Scored result) {
        running.remove(result.serial());
      }
    }
    return !running.isEmpty();
  }

  /** Returns 1 once the tournament is gone, and 0 until then. */
  private int deletePartOf(String code) throws SQLException {
    // From here on nobody reads its log or adds to it, so half a log is never seen.
    sql.update("UPDATE tournaments SET entries = 0 WHERE code = ?", code);
    String part =
        """
        DELETE FROM tournament_log WHERE code = ?
          AND seq < (SELECT min(seq) FROM tournament_log WHERE code = ?) + ?
        RETURNING seq\
        """;
    if (sql.query(part, _ -> true, code, code, ENTRIES_A_BATCH).size() == ENTRIES_A_BATCH) {
      return 0;
    }
    return sql.query("DELETE FROM tournaments WHERE code = ? RETURNING code", _ -> true, code)
        .size();
  }
}
