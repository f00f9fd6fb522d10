package nmk.server.store.sqlite;

import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.Closeable;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.Path;
import java.nio.file.attribute.FileAttribute;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** Keeps other servers out. A file of its own, so that a backup can read the store meanwhile. */
final class LockFile implements Closeable {
  /** On POSIX, closing any channel to a file drops the process's lock: never open a second. */
  private static final Set<Path> CLAIMED = ConcurrentHashMap.newKeySet();

  final Path path;
  private final FileAttribute<?>[] mode;
  private boolean claimed;
  private @Nullable FileChannel channel;
  private @Nullable FileWatch held;

  LockFile(Path path, FileAttribute<?>[] mode) {
    this.path = path;
    this.mode = mode;
  }

  /** False if another server has it. */
  boolean take() throws IOException {
    claimed = claimed || CLAIMED.add(path);
    if (!claimed) {
      return false;
    }
    release();
    channel = FileChannel.open(path, Set.of(CREATE, WRITE), mode);
    try {
      held = channel.tryLock() == null ? null : new FileWatch(path);
    } catch (OverlappingFileLockException heldInThisProcess) {
      return false;
    }
    return held != null;
  }

  /** A lock on a deleted file keeps nobody out. */
  boolean isHeld() {
    return held != null && held.isInPlace();
  }

  private void release() throws IOException {
    held = null;
    if (channel != null) {
      channel.close();
    }
  }

  @Override
  public void close() throws IOException {
    try {
      release();
    } finally {
      if (claimed) {
        claimed = false;
        CLAIMED.remove(path);
      }
    }
  }
}
