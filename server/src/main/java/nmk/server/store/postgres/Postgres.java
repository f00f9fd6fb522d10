package nmk.server.store.postgres;

import static java.util.Objects.requireNonNull;

import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.List;
import java.util.Properties;
import java.util.UUID;
import java.util.logging.Level;
import nmk.server.store.sql.Database;
import nmk.server.store.sql.Schema;
import nmk.server.store.sql.Sql;
import nmk.server.store.sql.StoreException;
import org.postgresql.Driver;
import org.postgresql.PGProperty;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** A schema in a PostgreSQL database, which any number of servers may share. */
public final class Postgres implements Database {
  private static final Logger LOG = LoggerFactory.getLogger(Postgres.class);

  public static final String PREFIX = "jdbc:postgresql:";
  private static final String PERMISSION_DENIED = "42501";

  /** The driver's own log would show a mistyped address, password and all. */
  private static final java.util.logging.Logger DRIVER_LOG =
      java.util.logging.Logger.getLogger("org.postgresql");

  /**
   * A paused server keeps its locks until the database ends its transaction. And these tables swell
   * and empty faster than their statistics follow, so a scan that looks cheap may cost each commit
   * dearly.
   */
  private static final String SERVING =
      "SET idle_in_transaction_session_timeout = '2s'; SET enable_seqscan = off; SET enable_hashjoin = off; SET enable_mergejoin = off; SET jit = off";

  private static final String DURABLE =
      "SELECT set_config('synchronous_commit', 'on', false)"
          + " WHERE current_setting('synchronous_commit') = 'off'";

  private final String url;
  private final String name;
  private final boolean serving;
  private final Properties defaults = new Properties();

  /** What this process's connections are called, so that another server can end them. */
  final String session = "nmk " + UUID.randomUUID();

  /** {@code serving} is false for a copy, which may take its time. */
  public Postgres(String url, boolean serving) {
    DRIVER_LOG.setLevel(Level.OFF);
    this.url = url;
    this.name = nameOf(url);
    this.serving = serving;
    defaults.putAll(
        PostgresTls.defaults(
            requireNonNull(Driver.parseURL(url, null)), PostgresTls.usualFolder()));
    PGProperty.PASSWORD.set(defaults, System.getenv("PGPASSWORD"));
    PGProperty.CONNECT_TIMEOUT.set(defaults, 3);
    PGProperty.SOCKET_TIMEOUT.set(defaults, serving ? 5 : 0);
    PGProperty.TCP_KEEP_ALIVE.set(defaults, true);
    PGProperty.LOG_SERVER_ERROR_DETAIL.set(defaults, false);
  }

  private static String nameOf(String url) {
    String name = url.split("\\?", 2)[0];
    if (name.matches("(?s).*[@=].*") || Driver.parseURL(url, null) == null) {
      throw new StoreException(
          "The database's address must look like jdbc:postgresql://HOST:PORT/DATABASE?user=NAME."
              + " The password goes into PGPASSWORD.",
          null);
    }
    return name;
  }

  @Override
  public String name() {
    return name;
  }

  @Override
  public Connection connect() throws SQLException {
    Connection connection = requireNonNull(new Driver().connect(url, defaults));
    try (Statement statement = connection.createStatement()) {
      connection.setClientInfo("ApplicationName", session);
      connection.setTransactionIsolation(Connection.TRANSACTION_READ_COMMITTED);
      statement.execute(serving ? SERVING + ";" + DURABLE : DURABLE);
      try (ResultSet setting = statement.executeQuery("SHOW synchronous_commit")) {
        if (!setting.next() || setting.getString(1).equals("off")) {
          throw new SQLException("synchronous_commit stays off");
        }
      }
      return connection;
    } catch (SQLException e) {
      connection.close();
      throw e;
    }
  }

  @Override
  public void lock(Sql sql) throws SQLException {
    String key = "(hashtext('nmk ' || coalesce(current_schema(), '')))";
    if (serving) {
      sql.query("SELECT pg_advisory_xact_lock" + key, row -> true);
    } else if (!sql.query("SELECT pg_try_advisory_xact_lock" + key, row -> row.getBoolean(1))
        .getFirst()) {
      throw new StoreException(name + " is in use by a copy or a server that is starting.", null);
    }
    String encoding = sql.query("SHOW server_encoding", row -> row.getString(1)).getFirst();
    if (!encoding.equals("UTF8")) {
      throw new StoreException(
          "%s is encoded in %s, which cannot hold every name: create it with ENCODING 'UTF8'."
              .formatted(name, encoding),
          null);
    }
    if (sql.connection().getSchema() == null) {
      throw new StoreException(
          name + " has no such schema for this user: create it, or correct currentSchema.", null);
    }
    int version = Schema.version(sql, name);
    // They would take the new format's entries for damage. Format 1 has no leases to look at.
    if (version > 1 && version < Schema.VERSION && Leases.isAnyHeld(sql)) {
      throw new StoreException(
          name + " is in use by servers of an older nmk: stop them all, and then start this one.",
          null);
    }
  }

  /** These are the administrator's to set, and some file systems do without the second. */
  @Override
  public void beginServing(Sql sql) throws SQLException {
    for (String setting : List.of("fsync", "full_page_writes")) {
      if (!sql.query("SHOW " + setting, row -> row.getString(1)).contains("on")) {
        LOG.warn("{} has {} off, so a power cut can lose moves or damage it.", name, setting);
      }
    }
  }

  @Override
  public String migration(int version) {
    return Schema.script(Postgres.class, version);
  }

  @Override
  public RoomsTable openRooms(Sql sql) {
    return new RoomsTable(sql, name);
  }

  @Override
  public StoreException explain(Exception failure) {
    if (failure instanceof StoreException explained) {
      return explained;
    }
    String cause = String.valueOf(failure.getMessage()).lines().findFirst().orElse("");
    String state = failure instanceof SQLException sql ? String.valueOf(sql.getSQLState()) : "";
    String advice =
        state.equals(PERMISSION_DENIED)
            ? "let this user own the schema and its tables"
            : cause.matches(".*(SSL|certificate|hostname).*")
                ? "its certificate must be for this host, and from an authority that Java trusts or that sslrootcert=FILE names;"
                    + " on a network that you trust, sslmode=disable does without TLS"
                : "check that it runs, and the address with its options, the user and PGPASSWORD";
    return new StoreException("Cannot open %s (%s): %s.".formatted(name, cause, advice), failure);
  }

  @Override
  public void close() {}
}
