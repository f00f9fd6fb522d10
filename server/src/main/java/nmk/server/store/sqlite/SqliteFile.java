package nmk.server.store.sqlite;

import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.WRITE;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileAttribute;
import java.nio.file.attribute.PosixFilePermissions;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.List;
import java.util.Map;
import java.util.Set;
import nmk.server.store.sql.Database;
import nmk.server.store.sql.OpenRooms;
import nmk.server.store.sql.Schema;
import nmk.server.store.sql.Sql;
import nmk.server.store.sql.StoreException;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.sqlite.SQLiteConfig;
import org.sqlite.SQLiteErrorCode;
import org.sqlite.SQLiteOpenMode;

/** A SQLite file that only its owner may read, and only one server at a time may use. */
public final class SqliteFile implements Database {
  private static final Logger LOG = LoggerFactory.getLogger(SqliteFile.class);

  public static final String NAME = "store.db";

  /** What a commit's reaching the drive rests on. SQLite passes over a pragma that it lacks. */
  private static final Map<String, String> DURABLE =
      Map.of(
          "journal_mode", "wal", "synchronous", "2", "fullfsync", "1", "checkpoint_fullfsync", "1");

  private final Path file;
  private final boolean posix;
  private @Nullable ReceiptFile receipt;
  private volatile @Nullable ServedFiles served;
  private @Nullable LockFile lock;
  private boolean journalHasGap;

  private SqliteFile(Path file) {
    this.file = file;
    this.posix = file.getFileSystem().supportedFileAttributeViews().contains("posix");
  }

  public static SqliteFile in(Path directory) {
    SqliteFile database = new SqliteFile(directory.toAbsolutePath().resolve(NAME));
    SqliteLibrary.load();
    try {
      database.integrityCheck().checkNotEmptied();
      database.create();
      database.lockFile();
      database.accept();
      return database;
    } catch (IOException | SQLException | RuntimeException e) {
      database.close();
      throw database.explain(e);
    }
  }

  /** If the store is a link, SQLite keeps its other files beside the target. */
  private Path part(String suffix) throws IOException {
    return Path.of((Files.exists(file) ? file.toRealPath() : file) + suffix);
  }

  private IntegrityCheck integrityCheck() throws IOException {
    return new IntegrityCheck(file, part("-wal"), part(ReceiptFile.SUFFIX));
  }

  /** SQLite gives its other files the permissions of this one. */
  private void create() throws IOException {
    Path directory = requireNonNull(file.getParent());
    if (!Files.isDirectory(directory)) {
      Files.createDirectories(directory, mode("rwx------"));
    }
    if (!Files.exists(file)) {
      FileChannel.open(file, Set.of(CREATE, WRITE), mode("rw-------")).close();
    }
  }

  private FileAttribute<?>[] mode(String mode) {
    FileAttribute<?> given =
        PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString(mode));
    return posix ? new FileAttribute<?>[] {given} : new FileAttribute<?>[0];
  }

  private void lockFile() throws IOException {
    lock = new LockFile(part(".lock"), mode("rw-------"));
    if (!lock.take()) {
      throw new StoreException(
          file + " is in use by another server: stop that one, or choose another --store.", null);
    }
  }

  /** Looks read-only at first, since a connection that may write folds the WAL into the file. */
  private void accept() throws IOException, SQLException {
    if (Files.size(file) == 0) {
      // With a journal on disk, a crash in the switch to WAL would need a writer to repair it.
      try (Connection connection = open(new SQLiteConfig());
          Statement statement = connection.createStatement()) {
        statement.execute("PRAGMA journal_mode = MEMORY");
        statement.execute("PRAGMA journal_mode = WAL");
      }
      return;
    }
    if (Files.size(file) == 1) {
      // SQLite would take it for empty, and write over it.
      throw Schema.notAStore(name(), null);
    }
    try (Sql sql = new Sql(this::connectReadOnly)) {
      integrityCheck().check(sql);
      journalHasGap = integrityCheck().acceptsGap(sql);
    }
    if (posix) {
      // A restored backup may be open to others.
      for (String suffix : List.of("", "-wal", "-shm")) {
        Path part = part(suffix);
        if (Files.exists(part)) {
          Files.setPosixFilePermissions(part, PosixFilePermissions.fromString("rw-------"));
        }
      }
    }
  }

  private boolean wouldOpen() {
    try (Sql sql = new Sql(this::connectReadOnly)) {
      integrityCheck().check(sql);
      return !RowHeader.showAGap(sql);
    } catch (IOException | SQLException | RuntimeException _) {
      return false;
    }
  }

  private Connection connectReadOnly() throws SQLException {
    SQLiteConfig config = new SQLiteConfig();
    config.setReadOnly(true);
    return open(config);
  }

  @Override
  public Connection connect() throws SQLException {
    ServedFiles files = served;
    if (files != null) {
      files.failIfAnyIsGone();
    }
    SQLiteConfig config = new SQLiteConfig();
    config.resetOpenMode(SQLiteOpenMode.CREATE);
    // Above what a busy server writes between two checkpoints: a WAL that grows is dearer to sync.
    config.setJournalSizeLimit(16 << 20);
    config.setTempStore(SQLiteConfig.TempStore.MEMORY);
    config.setGetGeneratedKeys(false);
    Connection connection = open(config);
    try (Statement statement = connection.createStatement()) {
      makeDurable(connection);
      // ServedFiles makes the checkpoints.
      statement.execute("PRAGMA wal_autocheckpoint = 0");
      return connection;
    } catch (SQLException e) {
      connection.close();
      throw e;
    }
  }

  /** Not by the driver's {@code enableFullSync}, which misspells its pragma. */
  private static void makeDurable(Connection connection) throws SQLException {
    try (Statement statement = connection.createStatement()) {
      for (Map.Entry<String, String> setting : DURABLE.entrySet()) {
        String pragma = "PRAGMA " + setting.getKey();
        statement.execute(pragma + " = " + setting.getValue());
        try (ResultSet found = statement.executeQuery(pragma)) {
          if (!found.next() || !setting.getValue().equals(found.getString(1))) {
            throw new SQLException("SQLite does not take " + pragma + " = " + setting.getValue());
          }
        }
      }
    }
  }

  @Override
  public void beginServing(Sql sql) throws SQLException {
    ReceiptFile.Mark mark = IntegrityCheck.mark(sql);
    try {
      Path path = part(ReceiptFile.SUFFIX);
      receipt =
          new ReceiptFile(
              path, FileChannel.open(path, Set.of(CREATE, WRITE), mode("rw-------")), mark);
      served = new ServedFiles(part(""), this::connect, this::connectReadOnly, this::wouldOpen);
    } catch (IOException e) {
      throw explain(e);
    }
  }

  @Override
  public boolean isLost() {
    return requireNonNull(served).isLost();
  }

  @Override
  public void checkBeforeCommit() throws SQLException {
    requireNonNull(served).failIfLost();
  }

  /** Looks for a file that is gone or spoilt. Commits fail from then on. */
  public void watch() {
    ServedFiles files = requireNonNull(served);
    files.watch();
    LockFile held = requireNonNull(lock);
    if (!files.isLost() && !held.isHeld() && !lockAgain(held)) {
      files.lose(held.path);
    }
  }

  /** Safe unless another server has the lock now, or has had it and has written. */
  private boolean lockAgain(LockFile deleted) {
    try {
      if (deleted.take() && requireNonNull(receipt).isAsWritten()) {
        LOG.warn("{} was deleted or replaced, and has been locked again.", deleted.path);
        return true;
      }
      return false;
    } catch (IOException _) {
      return false;
    }
  }

  private void acknowledge(long position) {
    if (receipt != null) {
      receipt.write(position);
    }
  }

  /** As a URI, in which a question mark of the path is not the start of options. */
  private Connection open(SQLiteConfig config) throws SQLException {
    return config.createConnection("jdbc:sqlite:" + file.toUri());
  }

  /** The lock file has done that already. */
  @Override
  public void lock(Sql sql) {}

  @Override
  public String migration(int version) {
    return Schema.script(SqliteFile.class, version);
  }

  @Override
  public OpenRooms openRooms(Sql sql) {
    return new JournalTable(sql, journalHasGap, this::acknowledge);
  }

  @Override
  public String name() {
    return file.toString();
  }

  @Override
  public StoreException explain(Exception failure) {
    if (failure instanceof StoreException explained) {
      return explained;
    }
    int code = failure instanceof SQLException sql ? sql.getErrorCode() : 0;
    if (code == SQLiteErrorCode.SQLITE_NOTADB.code) {
      return Schema.notAStore(name(), failure);
    }
    if (code == SQLiteErrorCode.SQLITE_CORRUPT.code || failure instanceof RuntimeException) {
      return IntegrityCheck.damaged(file, failure);
    }
    return new StoreException(
        "Cannot open %s (%s): check its directory, the permissions and the free space, or choose another --store."
            .formatted(file, cause(failure)),
        failure);
  }

  private static String cause(Exception failure) {
    if (failure instanceof AccessDeniedException) {
      return "permission denied";
    }
    return failure instanceof FileAlreadyExistsException
        ? failure.getMessage() + " is not a directory"
        : String.valueOf(failure.getMessage());
  }

  @Override
  public void close() {
    // The lock is given up last.
    closePart(served);
    closePart(receipt);
    closePart(lock);
  }

  private void closePart(@Nullable AutoCloseable part) {
    try {
      if (part != null) {
        part.close();
      }
    } catch (Exception e) {
      LOG.warn("{} did not close: {}", file, e.getMessage());
    }
  }
}
