package nmk.server.store;

import java.sql.SQLException;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** The table that keeps the text of damaged rooms, where no trimming reaches it. */
final class SetAside {
  private static final Logger LOG = LoggerFactory.getLogger(SetAside.class);

  static final String INSERT = "INSERT INTO set_aside (room, entries) VALUES (?, ?)";

  private SetAside() {}

  static void report(Replay damaged) {
    LOG.error(
        "Set aside {}, which is damaged: {}. Its entries are kept in the table set_aside.",
        damaged.name(),
        damaged.damage());
  }

  static void remind(Sql sql) throws SQLException {
    long rooms =
        sql.query("SELECT count(DISTINCT room) FROM set_aside", row -> row.getLong(1)).get(0);
    if (rooms > 0) {
      LOG.warn("Damaged rooms in the table set_aside: {}.", rooms);
    }
  }
}
