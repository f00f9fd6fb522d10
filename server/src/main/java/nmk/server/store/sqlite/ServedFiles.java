package nmk.server.store.sqlite;

import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.List;
import java.util.function.BooleanSupplier;
import nmk.server.store.sql.Sql;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * The files of a SQLite store that a server uses. Once one is gone or spoilt, nothing more is
 * written. Checkpoints are made here and not by SQLite, so that each follows a look at both files,
 * and so that any other change to the database file is known to be another program's.
 */
final class ServedFiles implements AutoCloseable {
  private static final Logger LOG = LoggerFactory.getLogger(ServedFiles.class);

  /** As SQLite would have it. */
  private static final int CHECKPOINT_FRAMES = 1000;

  /** The byte of the database file that is 2 in WAL mode. In a backup it is 1. */
  private static final int MODE_OFFSET = 18;

  private final FileWatch database;
  private final FileWatch wal;
  private final List<FileWatch> others;
  private final BooleanSupplier wouldOpen;
  private final WalCheck walCheck;

  /** Stays open, since on POSIX closing it drops SQLite's locks. */
  private final RandomAccessFile databaseBytes;

  /** SQLite deletes the WAL with its last connection, and the others close at each failure. */
  private final Connection lasting;

  /** The last connection to close makes a checkpoint, unless it is this one. */
  private final Connection readOnly;

  private volatile @Nullable String loss;
  private boolean spoilt;
  private boolean rescued;
  private boolean closed;

  /** {@code wouldOpen} runs the checks of a start. */
  ServedFiles(Path file, Sql.Connector writing, Sql.Connector reading, BooleanSupplier wouldOpen)
      throws IOException, SQLException {
    this.wouldOpen = wouldOpen;
    lasting = joinWal(writing.connect());
    try {
      Path index = Path.of(file + "-shm");
      database = new FileWatch(file);
      wal = new FileWatch(Path.of(file + "-wal"));
      others =
          List.of(wal, new FileWatch(index), new FileWatch(Path.of(file + ReceiptFile.SUFFIX)));
      walCheck = new WalCheck(wal.path, index);
      databaseBytes = new RandomAccessFile(file.toFile(), "r");
      readOnly = joinWal(reading.connect());
    } catch (IOException | SQLException e) {
      lasting.close();
      throw e;
    }
  }

  /** A connection does so with its first read. */
  private static Connection joinWal(Connection connection) throws SQLException {
    try (Statement statement = connection.createStatement()) {
      statement.execute("SELECT 1 FROM nmk_store");
      return connection;
    } catch (SQLException e) {
      connection.close();
      throw e;
    }
  }

  /** Not before each commit: on Linux, a look at the WAL makes its next sync dearer. */
  synchronized void watch() {
    look();
    try {
      if (loss == null && walCheck.framesToCheckpoint() >= CHECKPOINT_FRAMES) {
        checkpoint("PASSIVE");
      }
    } catch (IOException _) {
      spoil(wal);
    }
  }

  private void look() {
    if (spoilt) {
      return;
    }
    if (!database.isInPlaceAndUncut() || !isInWalMode()) {
      spoil(database);
    } else if ((wal.noteChange() || !wal.isInPlace()) && !walCheck.isWhole()) {
      spoil(wal);
    } else if (loss == null) {
      others.stream().filter(file -> !file.isInPlace()).findFirst().ifPresent(f -> lose(f.path));
      // It may be no more than a touch, or another program's checkpoint.
      if (loss == null && database.noteChange() && !wouldOpen.getAsBoolean()) {
        spoil(database);
      }
    }
  }

  private boolean isInWalMode() {
    try {
      databaseBytes.seek(MODE_OFFSET);
      return databaseBytes.read() == 2;
    } catch (IOException _) {
      return false;
    }
  }

  /** For any thread. Only the writer may rescue the WAL, or a commit could follow the rescue. */
  void failIfAnyIsGone() throws SQLException {
    failIfLost();
    if (!database.isInPlaceAndUncut() || !others.stream().allMatch(FileWatch::isInPlace)) {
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

  /** A checkpoint would now spread the damage. */
  private void spoil(FileWatch file) {
    spoilt = true;
    rescued = false;
    lose(file.path);
  }

  synchronized void lose(Path file) {
    if (loss == null) {
      loss = file + " is lost";
      // A deleted WAL can still be read through the descriptor that is open.
      rescued = !spoilt && checkpoint("FULL");
      LOG.error(
          "{} has been deleted, cut short, overwritten or replaced, so moves are refused until the server is restarted. {}",
          file,
          rescued
              ? "Every move so far is in " + database.path + "."
              : "Before that, put the store back or restore a backup.");
    }
  }

  private boolean checkpoint(String mode) {
    try (Statement statement = lasting.createStatement();
        var result = statement.executeQuery("PRAGMA wal_checkpoint(" + mode + ")")) {
      return result.next() && result.getInt("busy") == 0;
    } catch (SQLException _) {
      return false;
    } finally {
      database.noteChange();
    }
  }

  @Override
  public synchronized void close() throws IOException, SQLException {
    if (closed) {
      return;
    }
    closed = true;
    look();
    try (walCheck;
        databaseBytes;
        Connection last = spoilt ? readOnly : lasting) {
      (last.equals(lasting) ? readOnly : lasting).close();
    }
    if (loss != null && !rescued) {
      LOG.error("The server stops with {} lost, so its games are not saved.", database.path);
    }
  }
}
