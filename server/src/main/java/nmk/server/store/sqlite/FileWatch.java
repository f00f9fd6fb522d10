package nmk.server.store.sqlite;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Tells whether a path still leads to the file that is open. Writes to a deleted file succeed, and
 * are lost with it.
 */
final class FileWatch {
  final Path path;
  private final @Nullable Object key;

  FileWatch(Path path) throws IOException {
    this.path = path;
    this.key = Files.readAttributes(path, BasicFileAttributes.class).fileKey();
  }

  boolean isInPlace() {
    return isInPlaceWith(0);
  }

  boolean isInPlaceWith(long leastBytes) {
    try {
      BasicFileAttributes now = Files.readAttributes(path, BasicFileAttributes.class);
      return Objects.equals(now.fileKey(), key) && now.size() >= leastBytes;
    } catch (IOException e) {
      return false;
    }
  }
}
