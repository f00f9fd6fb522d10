package nmk.server.store.postgres;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import nmk.protocol.json.Codec;
import nmk.server.journal.Cluster;
import nmk.server.store.entries.EntryText;
import nmk.server.store.sql.Sql;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Which servers are alive, by the database's clock alone. To delete a lease takes all its rooms
 * from their owner, in the same instant.
 */
final class Leases {
  private static final Logger LOG = LoggerFactory.getLogger(Leases.class);
  private static final String LENGTH = "interval '" + Cluster.LEASE.toSeconds() + " seconds'";

  private static final String TAKE =
      "INSERT INTO servers (session, contact, since, expires)"
          + (" VALUES (?, ?, now(), now() + " + LENGTH + ") RETURNING epoch");

  /**
   * Says whether this lease has been whole for a lease's length. Only then may its holder judge the
   * others: after an outage of the database, all have run out through nobody's fault.
   */
  private static final String RENEW =
      ("UPDATE servers SET expires = now() + " + LENGTH)
          + ", since = CASE WHEN ? OR expires < now() THEN now() ELSE since END"
          + (" WHERE epoch = ? RETURNING since + " + LENGTH + " <= now()");

  /** A paused server may be in the middle of a statement, where no timeout frees its locks. */
  private static final String HANG_UP =
      "SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE usename = current_user"
          + " AND application_name IN"
          + " (SELECT session FROM servers WHERE epoch = ? AND session <> ?)";

  private final Sql sql;
  private final String session;
  private final Cluster.Contact self;
  private long epoch;
  private boolean interrupted;

  Leases(Sql sql, String session, Cluster.Contact self) {
    this.sql = sql;
    this.session = session;
    this.self = self;
  }

  static boolean isAnyHeld(Sql sql) throws SQLException {
    return !sql.query("SELECT 1 FROM servers WHERE expires > now()", row -> true).isEmpty();
  }

  long epoch() {
    return epoch;
  }

  void take() throws SQLException {
    epoch = sql.read(TAKE, row -> row.getLong(1), session, Codec.write(self)).getFirst();
    LOG.info("Other servers reach this one at {}:{}.", self.host(), self.port());
  }

  /** Takes a new lease if the old one is gone. Returns the living by their epochs. */
  Map<Long, Cluster.Contact> renew() throws SQLException {
    boolean afterBreak = interrupted;
    interrupted = true;
    List<Boolean> steady = sql.read(RENEW, row -> row.getBoolean(1), afterBreak, epoch);
    interrupted = false;
    if (steady.isEmpty()) {
      LOG.warn("This server's lease had run out, so the others have its rooms. It starts afresh.");
      take();
    } else if (steady.getFirst()) {
      for (long late :
          sql.read("SELECT epoch FROM servers WHERE expires < now()", row -> row.getLong(1))) {
        end(late);
      }
    }
    return sql.read("SELECT epoch, contact FROM servers", Leases::owner).stream()
        .collect(Collectors.toMap(Cluster.Owner::epoch, Cluster.Owner::contact));
  }

  private void end(long late) throws SQLException {
    sql.read(HANG_UP, row -> true, late, session);
    String delete =
        "DELETE FROM servers WHERE epoch = ? AND expires < now() RETURNING epoch, contact";
    for (Cluster.Contact dead : sql.read(delete, row -> owner(row).contact(), late)) {
      LOG.warn(
          "The server at {}:{} has fallen silent. Its rooms go to the living.",
          dead.host(),
          dead.port());
    }
  }

  /** The others need not wait for it to run out. */
  void giveBack() throws SQLException {
    sql.transaction(() -> sql.update("DELETE FROM servers WHERE epoch = ?", epoch));
  }

  static Cluster.Owner owner(ResultSet row) throws SQLException {
    return new Cluster.Owner(
        row.getLong("epoch"), EntryText.record(Cluster.Contact.class, row.getString("contact")));
  }
}
