package nmk.server.store.sqlite;

import java.io.IOException;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** The files of a SQLite store that a server uses. Once one is gone, nothing more is written. */
final class ServedFiles implements AutoCloseable {
  private static final Logger LOG = LoggerFactory.getLogger(ServedFiles.class);

  /** SQLite deletes the WAL with its last connection, and the others close at each failure. */
  private final Connection lasting;

  private final FileWatch database;
  private final List<FileWatch> others = new ArrayList<>();
  private volatile @Nullable String loss;

  /** Takes over the connection. */
  ServedFiles(Connection lasting, Path database, List<Path> others)
      throws IOException, SQLException {
    this.lasting = lasting;
    try (Statement statement = lasting.createStatement()) {
      // A connection joins the WAL with its first read.
      statement.execute("SELECT 1 FROM nmk_store");
      this.database = new FileWatch(database);
      for (Path other : others) {
        this.others.add(new FileWatch(other));
      }
    } catch (IOException | SQLException e) {
      lasting.close();
      throw e;
    }
  }

  /** Not before each commit: on Linux, a look at the WAL makes its next sync dearer. */
  void watch() {
    if (!database.isInPlaceWith(1)) {
      lose(database);
    }
    others.stream().filter(file -> !file.isInPlace()).findFirst().ifPresent(this::lose);
  }

  /** For any thread. Only the writer may rescue the WAL, or a commit could follow the rescue. */
  void failIfAnyIsGone() throws SQLException {
    failIfLost();
    if (!database.isInPlaceWith(1) || !others.stream().allMatch(FileWatch::isInPlace)) {
      throw new SQLException("a file of " + database.path + " is gone");
    }
  }

  boolean isLost() {
    return loss != null;
  }

  void failIfLost() throws SQLException {
    if (loss != null) {
      throw new SQLException(loss);
    }
  }

  private synchronized void lose(FileWatch file) {
    if (loss == null) {
      loss = file.path + " is gone";
      boolean saved = database.isInPlaceWith(1) && checkpoint();
      LOG.error(
          "{} has been deleted, emptied or replaced, so moves are refused until the server is restarted. {}",
          file.path,
          saved
              ? "Every move so far is in " + database.path + "."
              : "Before that, put the store back or restore a backup.");
    }
  }

  /** A deleted WAL can still be read through the descriptor that is open. */
  private boolean checkpoint() {
    try (Statement statement = lasting.createStatement();
        var result = statement.executeQuery("PRAGMA wal_checkpoint(FULL)")) {
      return result.next() && result.getInt("busy") == 0;
    } catch (SQLException e) {
      return false;
    }
  }

  @Override
  public synchronized void close() throws SQLException {
    lasting.close();
  }
}
