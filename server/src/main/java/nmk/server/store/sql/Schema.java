package nmk.server.store.sql;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/**
 * The store's version, and the way from each to the next: a script migration-N.sql for each
 * dialect.
 */
public final class Schema {
  public static final int VERSION = 3;

  private Schema() {}

  /**
   * Only reads. An empty database has version 0.
   *
   * @throws StoreException if the tables are another program's, or a newer version's
   */
  public static int version(Sql sql, String name) throws SQLException {
    List<String> tables = new ArrayList<>();
    String[] types = {"TABLE"};
    try (ResultSet table =
        sql.connection().getMetaData().getTables(null, sql.connection().getSchema(), "%", types)) {
      while (table.next()) {
        tables.add(table.getString("TABLE_NAME"));
      }
    }
    if (tables.isEmpty()) {
      return 0;
    }
    if (!tables.contains("nmk_store")) {
      throw notAStore(name, null);
    }
    int version = sql.query("SELECT version FROM nmk_store", row -> row.getInt(1)).getFirst();
    if (version > VERSION) {
      throw new StoreException(
          "%s was written by a newer nmk (format %d; this one reads %d): upgrade nmk, or choose another --store."
              .formatted(name, version, VERSION),
          null);
    }
    return version;
  }

  public static StoreException notAStore(String name, @Nullable Exception cause) {
    return new StoreException(
        name + " is not a store of nmk: move it away, or choose another --store.", cause);
  }

  /** Runs in the caller's transaction, so a crash leaves the old version or the new. */
  public static void migrate(Sql sql, Database database) throws SQLException {
    database.lock(sql);
    upgrade(sql, version(sql, database.name()), database::migration);
  }

  /** Runs the script of each version after {@code from}. */
  public static void upgrade(Sql sql, int from, IntFunction<String> scripts) throws SQLException {
    for (int version = from + 1; version <= VERSION; version++) {
      String script = scripts.apply(version);
      for (String statement : script.strip().split(";\\s*$|;\\R", 0)) {
        sql.update(statement);
      }
      if (version == 1) {
        sql.update("INSERT INTO nmk_store VALUES (0, ?, 0, 0)", UUID.randomUUID().toString());
      }
      sql.update("UPDATE nmk_store SET version = ?", version);
    }
  }

  /** Reads a script that lies beside the class {@code dialect}. */
  public static String script(Class<?> dialect, int version) {
    try (InputStream in = dialect.getResourceAsStream("migration-" + version + ".sql")) {
      return new String(requireNonNull(in).readAllBytes(), UTF_8);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
