package nmk.server.store.archive;

import static java.time.temporal.ChronoUnit.SECONDS;

import java.sql.SQLException;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import nmk.server.store.sql.DatabaseWriter;
import nmk.server.store.sql.Sql;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Deletes the games that are older than {@code --keep} allows, and says so. */
public final class Pruner {
  private static final Logger LOG = LoggerFactory.getLogger(Pruner.class);

  public static final Duration PAUSE = Duration.ofMinutes(10);

  private final DatabaseWriter writer;
  private final GamesTable games;
  private final Duration keep;
  private final InstantSource clock;
  private final TrustedDate date;
  private long lastRun = System.nanoTime();
  private boolean doubting;

  /** Inside a transaction. A store that was not pruned before goes by its newest game. */
  public Pruner(
      DatabaseWriter writer,
      GamesTable games,
      Duration keep,
      boolean trustsDate,
      InstantSource clock)
      throws SQLException {
    this.writer = writer;
    this.games = games;
    this.keep = keep;
    this.clock = clock;
    String query =
        "SELECT coalesce(nullif(pruned, 0), (SELECT max(ended) FROM games), 0) FROM nmk_store";
    long last = writer.sql.query(query, row -> row.getLong(1)).getFirst();
    date = new TrustedDate(trustsDate || last == 0 ? clock.instant() : Instant.ofEpochSecond(last));
  }

  /** For a start without pruning, after which the date would be taken for one that has jumped. */
  public static void forgetDate(Sql sql) throws SQLException {
    sql.update("UPDATE nmk_store SET pruned = 0 WHERE pruned <> 0");
  }

  /** On the writer's thread. */
  public void run() {
    long nanos = System.nanoTime();
    Instant machine = clock.instant();
    Instant trusted = date.advance(machine, Duration.ofNanos(nanos - lastRun));
    lastRun = nanos;
    if (!doubting && !trusted.equals(machine)) {
      LOG.warn(
          "The date is {}, but by the store it should be about {}. --keep goes by the earlier one for now. If the date is right, start once with --trust-date.",
          machine.truncatedTo(SECONDS),
          trusted.truncatedTo(SECONDS));
    }
    doubting = !trusted.equals(machine);
    games.countAgeFrom(trusted);
    String note = "UPDATE nmk_store SET pruned = ?";
    writer.attempt(() -> writer.sql.update(note, trusted.getEpochSecond()));
    prune((trusted.isBefore(machine) ? trusted : machine).minus(keep), 0);
  }

  /** Each batch goes to the back of the queue, behind the rooms' writes. */
  private void prune(Instant before, long earlier) {
    int[] batch = {0};
    boolean works = writer.attempt(() -> batch[0] = games.prune(before));
    long total = earlier + (works ? batch[0] : 0);
    boolean goesOn =
        works && batch[0] == GamesTable.PRUNE_BATCH && writer.offer(() -> prune(before, total));
    if (!goesOn && total > 0) {
      LOG.info(
          "--keep has deleted the games that ended before {}: {}.",
          before.truncatedTo(SECONDS),
          total);
    }
  }
}
