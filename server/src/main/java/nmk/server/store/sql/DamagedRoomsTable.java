package nmk.server.store.sql;

import java.sql.SQLException;
import nmk.server.store.entries.RoomRecovery;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** The table that keeps the text of damaged rooms, where no trimming reaches it. */
public final class DamagedRoomsTable {
  private static final Logger LOG = LoggerFactory.getLogger(DamagedRoomsTable.class);

  public static final String INSERT = "INSERT INTO set_aside (room, entries) VALUES (?, ?)";

  private DamagedRoomsTable() {}

  public static void report(RoomRecovery damaged) {
    LOG.error(
        "Set aside {}, which is damaged: {}. Its entries are kept in the table set_aside.",
        damaged.name(),
        damaged.damage());
  }

  public static void remind(Sql sql) throws SQLException {
    long rooms =
        sql.query("SELECT count(DISTINCT room) FROM set_aside", row -> row.getLong(1)).getFirst();
    if (rooms > 0) {
      LOG.warn("Damaged rooms in the table set_aside: {}.", rooms);
    }
  }
}
