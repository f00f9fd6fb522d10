package nmk.server.store.sql;

import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** One thread's connection. All work is done in transactions, with statements prepared once. */
public final class Sql implements AutoCloseable {
  public interface Connector {
    Connection connect() throws SQLException;
  }

  public interface Work {
    void run() throws SQLException;
  }

  public interface Row<T> {
    T read(ResultSet row) throws SQLException;
  }

  public interface RowAction {
    void take(ResultSet row) throws SQLException;
  }

  private static final Logger LOG = LoggerFactory.getLogger(Sql.class);

  private final Connector connector;
  private final Map<String, PreparedStatement> statements = new HashMap<>();
  private final List<Runnable> afterCommit = new ArrayList<>();
  private final List<Runnable> inDoubt = new ArrayList<>();
  private @Nullable Connection connection;

  public Sql(Connector connector) {
    this.connector = connector;
  }

  /**
   * A failure closes the connection, which rolls back. Not {@code rollback()}: on a full disk
   * SQLite has done that already, and its driver would go on outside any transaction.
   */
  public void transaction(Work work) throws SQLException {
    try {
      work.run();
      commit();
      afterCommit.forEach(Runnable::run);
    } catch (SQLException | RuntimeException | OutOfMemoryError e) {
      close();
      throw e;
    } finally {
      afterCommit.clear();
      inDoubt.clear();
    }
  }

  private void commit() throws SQLException {
    try {
      connection().commit();
    } catch (SQLException e) {
      inDoubt.forEach(Runnable::run);
      throw e;
    }
  }

  /** Runs if the commit itself fails. Across a network, it may have succeeded all the same. */
  public void ifInDoubt(Runnable precaution) {
    inDoubt.add(precaution);
  }

  boolean isConnected() {
    return connection != null;
  }

  /** Changes memory only if the transaction at hand succeeds. */
  public void afterCommit(Runnable change) {
    afterCommit.add(change);
  }

  /** A transaction of one query. */
  public <T> List<T> read(String query, Row<T> reader, Object... values) throws SQLException {
    List<T> rows = new ArrayList<>();
    transaction(() -> rows.addAll(query(query, reader, values)));
    return rows;
  }

  public <T> List<T> query(String query, Row<T> reader, Object... values) throws SQLException {
    List<T> rows = new ArrayList<>();
    forEach(query, row -> rows.add(reader.read(row)), values);
    return rows;
  }

  public void forEach(String query, RowAction action, Object... values) throws SQLException {
    try (ResultSet row = bound(query, values).executeQuery()) {
      while (row.next()) {
        action.take(row);
      }
    }
  }

  public void update(String statement, @Nullable Object... values) throws SQLException {
    bound(statement, values).executeUpdate();
  }

  public void updateEach(String statement, List<Object[]> rows) throws SQLException {
    for (Object[] values : rows) {
      bound(statement, values).addBatch();
    }
    bound(statement).executeBatch();
  }

  private PreparedStatement bound(String text, @Nullable Object... values) throws SQLException {
    PreparedStatement statement = statements.get(text);
    if (statement == null) {
      statement = connection().prepareStatement(text);
      statements.put(text, statement);
    }
    for (int i = 0; i < values.length; i++) {
      statement.setObject(i + 1, values[i]);
    }
    return statement;
  }

  public Connection connection() throws SQLException {
    if (connection == null) {
      connection = connector.connect();
      connection.setAutoCommit(false);
    }
    return connection;
  }

  /** The next use connects again. */
  @Override
  public void close() {
    statements.clear();
    try {
      if (connection != null) {
        connection.close();
      }
    } catch (SQLException e) {
      LOG.warn("A connection to the store did not close: {}", e.getMessage());
    } finally {
      connection = null;
    }
  }
}
