package nmk.server.store.sqlite;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Tells what has become of a file that is open. Writes to a deleted file succeed, and are lost with
 * it.
 */
final class FileWatch {
  final Path path;
  private volatile BasicFileAttributes known;

  FileWatch(Path path) throws IOException {
    this.path = path;
    this.known = Files.readAttributes(path, BasicFileAttributes.class);
  }

  /** Whether the path still leads to the same file. */
  boolean isInPlace() {
    return look() != null;
  }

  boolean isInPlaceAndUncut() {
    // Before the look, since another thread may note that the file has grown.
    long least = known.size();
    BasicFileAttributes now = look();
    return now != null && now.size() >= least;
  }

  /** Whether it has been written since the last call. */
  boolean noteChange() {
    BasicFileAttributes before = known;
    BasicFileAttributes now = look();
    if (now == null) {
      return false;
    }
    known = now;
    return now.size() != before.size() || !now.lastModifiedTime().equals(before.lastModifiedTime());
  }

  private @Nullable BasicFileAttributes look() {
    try {
      BasicFileAttributes now = Files.readAttributes(path, BasicFileAttributes.class);
      return Objects.equals(now.fileKey(), known.fileKey()) ? now : null;
    } catch (IOException _) {
      return null;
    }
  }
}
