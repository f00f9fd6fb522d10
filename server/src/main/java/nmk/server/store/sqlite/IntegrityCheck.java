package nmk.server.store.sqlite;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.List;
import java.util.Optional;
import nmk.server.store.sql.Schema;
import nmk.server.store.sql.Sql;
import nmk.server.store.sql.StoreException;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Finds out whether a SQLite store is whole, before anything may write to it. */
final class IntegrityCheck {
  private static final Logger LOG = LoggerFactory.getLogger(IntegrityCheck.class);

  private static final String RESTORE =
      "Nothing has been changed. Restore a backup into an empty directory";

  private final Path file;
  private final Path wal;
  private final Path receipt;

  IntegrityCheck(Path file, Path wal, Path receipt) {
    this.file = file;
    this.wal = wal;
    this.receipt = receipt;
  }

  /** Must come before SQLite sees the file: it deletes the WAL of an empty one. */
  void checkNotEmptied() throws IOException {
    if (size(file) == 0 && (size(wal) > 0 || Files.exists(receipt))) {
      throw new StoreException(
          "%s is %s, but the files beside it show that it held a store. %s, or move the whole directory away to start afresh.%s"
              .formatted(
                  file,
                  Files.exists(file) ? "empty" : "missing",
                  RESTORE,
                  size(wal) > 0
                      ? " docs/store.md tells how to save what " + wal.getFileName() + " holds."
                      : ""),
          null);
    }
  }

  /** The connection must be read-only. */
  void check(Sql sql) throws IOException, SQLException {
    int version = Schema.version(sql, file.toString());
    // Only a crash leaves a WAL. It can hide a file's lost end, which SQLite would otherwise see.
    if (size(wal) > 0) {
      if (!sql.query("PRAGMA quick_check(1)", row -> row.getString(1)).equals(List.of("ok"))) {
        throw damaged(file, null);
      }
    } else if (size(file) % sql.query("PRAGMA page_size", row -> row.getInt(1)).getFirst() != 0) {
      throw damaged(file, null);
    }
    Optional<ReceiptFile.Mark> acknowledged =
        ReceiptFile.read(receipt).filter(mark -> mark.position() > 0);
    if (acknowledged.isPresent()) {
      ReceiptFile.Mark found = version == 0 ? new ReceiptFile.Mark(0, 0) : mark(sql);
      if (found.store() != acknowledged.get().store()) {
        throw lessThanAcknowledged("nothing of the store that was last served here is in it");
      }
      if (found.position() < acknowledged.get().position()) {
        throw lessThanAcknowledged(
            "its journal ends at entry %d, and had reached %d"
                .formatted(found.position(), acknowledged.get().position()));
      }
    }
  }

  /** Whether the journal has a gap, which the operator accepts by deleting the receipt. */
  boolean acceptsGap(Sql sql) throws SQLException {
    if (Schema.version(sql, file.toString()) == 0 || !RowHeader.showAGap(sql)) {
      return false;
    }
    if (Files.exists(receipt)) {
      throw lessThanAcknowledged("entries are missing from the middle of its journal");
    }
    LOG.error(
        "Entries are missing from the journal of {}. Rooms may be gone, or lack their last moves.",
        file);
    return true;
  }

  static ReceiptFile.Mark mark(Sql sql) throws SQLException {
    String identity =
        sql.query("SELECT identity FROM nmk_store", row -> row.getString(1)).getFirst();
    return ReceiptFile.Mark.of(identity, JournalTable.position(sql));
  }

  private StoreException lessThanAcknowledged(String detail) {
    return new StoreException(
        "%s holds less than players were told is saved: %s. A file is damaged or missing, or was replaced. %s; or, to go on with what is left, keep a copy of this directory and delete %s."
            .formatted(file, detail, RESTORE, receipt),
        null);
  }

  static StoreException damaged(Path file, @Nullable Exception cause) {
    return new StoreException(
        "%s is damaged. %s, or move the whole directory away to start afresh. docs/store.md tells how to save what is left."
            .formatted(file, RESTORE),
        cause);
  }

  private static long size(Path path) throws IOException {
    return Files.exists(path) ? Files.size(path) : 0;
  }
}
