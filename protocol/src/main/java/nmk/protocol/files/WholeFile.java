package nmk.protocol.files;

import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;
import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.SYNC;
import static java.nio.file.StandardOpenOption.TRUNCATE_EXISTING;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.UUID;

/** Writes a file so that a reader, or a crash, finds either all of the old or all of the new. */
public final class WholeFile {
  private WholeFile() {}

  public static void replace(Path path, byte[] bytes) throws IOException {
    Path draft = path.resolveSibling(".nmk-" + UUID.randomUUID());
    try {
      if (Files.exists(path)) {
        Files.copy(path, draft); // For its permissions.
      }
      Files.write(draft, bytes, CREATE, TRUNCATE_EXISTING, SYNC);
      Files.move(draft, path, ATOMIC_MOVE);
    } finally {
      Files.deleteIfExists(draft);
    }
  }
}
