package nmk.server.store;

import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.InstantSource;
import java.util.concurrent.Executor;
import java.util.function.LongConsumer;
import nmk.server.journal.Cluster;
import nmk.server.journal.Store;
import nmk.server.store.postgres.Postgres;
import nmk.server.store.sql.Database;
import nmk.server.store.sql.StoreException;
import nmk.server.store.sqlite.SqliteFile;
import org.jspecify.annotations.Nullable;

/**
 * Opens the stores that outlive the server. Each method throws {@link StoreException} if it cannot.
 */
public final class Stores {
  /**
   * How much of the finished games is kept.
   *
   * @param keep how long after its end a game is deleted; null for never
   * @param bytesPerAddress the space for the games of one address's rooms; 0 for no cap
   * @param trustsDate whether the machine's date at the start is right, however far it has jumped
   */
  public record Retention(@Nullable Duration keep, long bytesPerAddress, boolean trustsDate) {
    public Retention(@Nullable Duration keep, long bytesPerAddress) {
      this(keep, bytesPerAddress, false);
    }

    public Retention trustingDate() {
      return new Retention(keep, bytesPerAddress, true);
    }
  }

  /** How many open rooms and finished games. */
  public record Copied(int rooms, long games) {}

  private Stores() {}

  /** Whether a store's name is a PostgreSQL address. Otherwise it is a directory. */
  public static boolean isPostgres(String name) {
    if (name.startsWith(Postgres.PREFIX)) {
      return true;
    }
    if (name.isBlank() || name.matches("(?is)(jdbc:|\\w\\w+://).*")) {
      // Not quoted, since it may hold a password.
      throw new StoreException(
          "A store is a directory, or an address such as jdbc:postgresql://HOST/DATABASE?user=NAME.",
          null);
    }
    return false;
  }

  /** Opens the store in the directory, and makes both if they are missing. */
  public static Store openSqlite(Path directory, Retention retention, Executor roomsThread) {
    return SqlStore.open(SqliteFile.in(directory), retention, roomsThread, InstantSource.system());
  }

  /** Opens the store in the database, as one of the servers that share it. */
  public static Store openPostgres(
      String url, Cluster.Contact self, Retention retention, Executor roomsThread) {
    return SqlStore.open(
        new Postgres(url, /* serving= */ true),
        self,
        retention,
        roomsThread,
        InstantSource.system());
  }

  /** Leaves the source as it is. {@code progress} is told how many games have been copied. */
  public static Copied copy(String from, String to, LongConsumer progress) {
    if (from.equals(to)) {
      throw new StoreException("A store cannot be copied onto itself.", null);
    }
    if (!isPostgres(from) && !Files.isRegularFile(Path.of(from, SqliteFile.NAME))) {
      throw new StoreException(
          from + " holds no " + SqliteFile.NAME + ": name a store's directory.", null);
    }
    try (Database source = forCopy(from);
        Copier copier = new Copier(source);
        Database target = forCopy(to)) {
      return copier.copyTo(target, progress);
    }
  }

  private static Database forCopy(String name) {
    return isPostgres(name)
        ? new Postgres(name, /* serving= */ false)
        : SqliteFile.in(Path.of(name));
  }
}
