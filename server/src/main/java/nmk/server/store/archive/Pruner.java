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

/** Deletes the games and tournaments that are older than {@code --keep} allows, and says so. */
public final class Pruner {
  /** One kind of thing that is pruned. */
  public interface Target {
    /** Deletes one batch of what has ended before then, inside a transaction. */
    Batch prune(Instant before) throws SQLException;
  }

  /** {@code more} is whether another batch may find more. */
  public record Batch(int deleted, boolean more) {}

  private static final Logger LOG = LoggerFactory.getLogger(Pruner.class);

  public static final Duration PAUSE = Duration.ofMinutes(10);

  private final DatabaseWriter writer;
  private final GamesTable games;
  private final Target tournaments;
  private final Duration keep;
  private final InstantSource clock;
  private final TrustedDate date;
  private long lastRun = System.nanoTime();
  private boolean doubting;

  /** Inside a transaction. A store that was not pruned before goes by its newest game. */
  public Pruner(
      DatabaseWriter writer,
      GamesTable games,
      Target tournaments,
      Duration keep,
      boolean trustsDate,
      InstantSource clock)
      throws SQLException {
    this.writer = writer;
    this.games = games;
    this.tournaments = tournaments;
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
    Instant before = (trusted.isBefore(machine) ? trusted : machine).minus(keep);
    prune("games", this::pruneGames, before, 0);
    prune("tournaments", tournaments, before, 0);
  }

  private Batch pruneGames(Instant before) throws SQLException {
    int deleted = games.prune(before);
    return new Batch(deleted, deleted == GamesTable.PRUNE_BATCH);
  }

  /** Each batch goes to the back of the queue, behind the rooms' writes. */
  private void prune(String what, Target target, Instant before, long earlier) {
    Batch[] batch = new Batch[1];
    boolean works = writer.attempt(() -> batch[0] = target.prune(before));
    long total = earlier + (works ? batch[0].deleted() : 0);
    boolean goesOn =
        works && batch[0].more() && writer.offer(() -> prune(what, target, before, total));
    if (!goesOn && total > 0) {
      LOG.info(
          "--keep has deleted the {} that ended before {}: {}.",
          what,
          before.truncatedTo(SECONDS),
          total);
    }
  }
}
