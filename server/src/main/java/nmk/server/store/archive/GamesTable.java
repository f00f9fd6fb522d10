package nmk.server.store.archive;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import nmk.server.journal.Entry;
import nmk.server.journal.Sitting;
import nmk.server.store.entries.PendingWrite;
import nmk.server.store.sql.Sql;

/** Adds and deletes finished games, and counts the space that they take for each address. */
public final class GamesTable implements AutoCloseable {
  /** Few enough that the moves which wait behind a pruning are not held up. */
  static final int PRUNE_BATCH = 100;

  public static final String COLUMNS = "room, number, listed, ended, origin, packed";
  public static final String INSERT =
      "INSERT INTO games (" + COLUMNS + ") VALUES (?, ?, ?, ?, ?, ?)";

  /** What a game takes besides its packed bytes: its row and its indexes. */
  private static final int OVERHEAD_BYTES = 128;

  private static final String ONE_GAME = "room = ? AND number = ?";

  private record Charge(String origin, long bytes) {}

  private final Sql sql;
  private final long bytesPerAddress;
  private final GamePacker packer = new GamePacker();
  private final Set<String> fullOrigins = ConcurrentHashMap.newKeySet();
  private long earliestEnd = Long.MIN_VALUE;

  public GamesTable(Sql sql, long bytesPerAddress) {
    this.sql = sql;
    this.bytesPerAddress = bytesPerAddress == 0 ? Long.MAX_VALUE : bytesPerAddress;
  }

  public void load() throws SQLException {
    List<String> full =
        sql.query(
            "SELECT origin FROM origins WHERE bytes >= ?",
            row -> row.getString(1),
            bytesPerAddress);
    fullOrigins.retainAll(Set.copyOf(full));
    fullOrigins.addAll(full);
  }

  /** A row's values for {@link #INSERT}, by their types: SQLite has no booleans of its own. */
  public static Object[] values(ResultSet row) throws SQLException {
    return new Object[] {
      row.getString("room"),
      row.getInt("number"),
      row.getBoolean("listed"),
      row.getLong("ended"),
      row.getString("origin"),
      row.getBytes("packed")
    };
  }

  /** May be asked on any thread. */
  public boolean isFullFor(String origin) {
    return fullOrigins.contains(origin);
  }

  public void write(List<PendingWrite> writes) throws SQLException {
    List<Charge> charges = new ArrayList<>();
    for (PendingWrite write : writes) {
      for (Entry entry : write.entries()) {
        if (entry instanceof Entry.Finished finished) {
          charges.addAll(delete(ONE_GAME, write.room(), finished.game().sitting().game()));
          charges.add(insert(write.room(), finished));
        } else if (entry instanceof Entry.Reopened reopened) {
          charges.addAll(delete(ONE_GAME, write.room(), reopened.game()));
        }
      }
    }
    settle(charges);
  }

  private Charge insert(String room, Entry.Finished finished) throws SQLException {
    Sitting sitting = finished.game().sitting();
    byte[] packed = packer.pack(finished);
    sql.update(
        INSERT,
        room,
        sitting.game(),
        !sitting.settings().hidden(),
        believedEnd(finished.listing().ended()),
        sitting.origin(),
        packed);
    return new Charge(sitting.origin(), packed.length + OVERHEAD_BYTES);
  }

  /** A game that ends while the date is set back must not be old once that is put right. */
  void countAgeFrom(Instant trusted) {
    earliestEnd = trusted.getEpochSecond();
  }

  /** The second from which the age of what has ended at that one is counted. */
  public long believedEnd(long ended) {
    return Math.max(ended, earliestEnd);
  }

  /** Deletes one batch of the games that ended before then, and says how many. */
  int prune(Instant before) throws SQLException {
    String oldest = "id IN (SELECT id FROM games WHERE ended < ? ORDER BY ended LIMIT ?)";
    List<Charge> refunds = delete(oldest, before.getEpochSecond(), PRUNE_BATCH);
    settle(refunds);
    return refunds.size();
  }

  private List<Charge> delete(String condition, Object... values) throws SQLException {
    return sql.query(
        "DELETE FROM games WHERE " + condition + " RETURNING origin, length(packed)",
        row -> new Charge(row.getString(1), -row.getLong(2) - OVERHEAD_BYTES),
        values);
  }

  private void settle(List<Charge> charges) throws SQLException {
    // In order, so that two servers cannot wait for each other's rows.
    Map<String, Long> sums = new TreeMap<>();
    charges.forEach(charge -> sums.merge(charge.origin(), charge.bytes(), Long::sum));
    for (Map.Entry<String, Long> sum : sums.entrySet()) {
      charge(sum.getKey(), sum.getValue());
    }
  }

  private void charge(String origin, long bytes) throws SQLException {
    String add =
        "INSERT INTO origins VALUES (?, ?) ON CONFLICT (origin)"
            + " DO UPDATE SET bytes = origins.bytes + excluded.bytes RETURNING bytes";
    long total = sql.query(add, row -> row.getLong(1), origin, bytes).getFirst();
    if (total <= 0) {
      sql.update("DELETE FROM origins WHERE origin = ?", origin);
    }
    sql.afterCommit(
        total >= bytesPerAddress
            ? () -> fullOrigins.add(origin)
            : () -> fullOrigins.remove(origin));
  }

  @Override
  public void close() {
    packer.close();
  }
}
