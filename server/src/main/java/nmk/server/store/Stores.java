package nmk.server.store;

import java.nio.file.Path;
import java.time.Duration;
import java.time.InstantSource;
import java.util.concurrent.Executor;
import nmk.server.room.Store;
import org.jspecify.annotations.Nullable;

/** Opens the stores that outlive the server. */
public final class Stores {
  /**
   * How much of the finished games is kept.
   *
   * @param keep how long after its end a game is deleted; null for never
   * @param bytesPerAddress the space for the games of one address's rooms; 0 for no cap
   */
  public record Retention(@Nullable Duration keep, long bytesPerAddress) {}

  private Stores() {}

  /**
   * Opens the store in the directory, and makes both if they are missing.
   *
   * @throws StoreException if it cannot be used
   */
  public static Store openSqlite(Path directory, Retention retention, Executor roomsThread) {
    return SqlStore.open(SqliteFile.in(directory), retention, roomsThread, InstantSource.system());
  }
}
