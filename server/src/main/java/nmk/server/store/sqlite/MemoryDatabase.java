package nmk.server.store.sqlite;

import java.sql.Connection;
import java.sql.SQLException;
import java.util.Properties;
import java.util.concurrent.CompletableFuture;
import nmk.server.store.club.Access;
import nmk.server.store.sql.DatabaseReader.Question;
import nmk.server.store.sql.Schema;
import nmk.server.store.sql.Sql;
import org.jspecify.annotations.Nullable;
import org.sqlite.JDBC;

/**
 * The same tables in memory, for a server that keeps nothing. It answers on the caller's thread,
 * and SQLite is loaded only when the first thing is written.
 */
public final class MemoryDatabase implements Access, AutoCloseable {
  private @Nullable Sql sql;

  public boolean isEmpty() {
    return sql == null;
  }

  @Override
  public <T> CompletableFuture<T> read(Question<T> question) {
    return write(question);
  }

  @Override
  public <T> CompletableFuture<T> write(Question<T> question) {
    try {
      // Not Sql.transaction, which closes the connection after a failure, and so would lose all.
      return CompletableFuture.completedFuture(question.ask(sql()));
    } catch (SQLException | RuntimeException e) {
      return CompletableFuture.failedFuture(e);
    }
  }

  private Sql sql() throws SQLException {
    if (sql == null) {
      SqliteLibrary.load();
      Connection opened = JDBC.createConnection("jdbc:sqlite::memory:", new Properties());
      sql = new Sql(() -> opened);
      Schema.upgrade(sql, 0, version -> Schema.script(SqliteFile.class, version));
    }
    return sql;
  }

  @Override
  public void close() {
    if (sql != null) {
      sql.close();
    }
  }
}
