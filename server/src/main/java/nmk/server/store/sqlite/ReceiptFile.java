package nmk.server.store.sqlite;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Optional;
import java.util.UUID;
import java.util.zip.CRC32C;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * A file that says how far the journal has been acknowledged. SQLite cannot tell that: it takes a
 * damaged or missing WAL for commits that never were.
 *
 * <p>It is written after each commit and not synced, so it is never ahead of the store. It outlasts
 * a killed process; after a power cut it may be behind, which only makes it prove less.
 */
final class ReceiptFile implements AutoCloseable {
  private static final Logger LOG = LoggerFactory.getLogger(ReceiptFile.class);

  static final String SUFFIX = ".ack";
  private static final int CHECKED_BYTES = 2 * Long.BYTES;
  private static final int BYTES = CHECKED_BYTES + Integer.BYTES;

  /** {@code store} is a digest of its identity. */
  record Mark(long store, long position) {
    static Mark of(String identity, long position) {
      UUID digest = UUID.nameUUIDFromBytes(identity.getBytes(ISO_8859_1));
      return new Mark(digest.getMostSignificantBits(), position);
    }
  }

  private final Path path;
  private final FileChannel channel;
  private final long store;
  private final ByteBuffer bytes = ByteBuffer.allocate(BYTES);
  private boolean failing;

  /** Takes over the channel. */
  ReceiptFile(Path path, FileChannel channel, Mark mark) throws IOException {
    this.path = path;
    this.channel = channel;
    this.store = mark.store();
    try {
      put(mark.position());
      channel.truncate(BYTES).force(true);
    } catch (IOException e) {
      channel.close();
      throw e;
    }
  }

  static Optional<Mark> read(Path path) throws IOException {
    if (!Files.exists(path)) {
      return Optional.empty();
    }
    if (Files.size(path) == BYTES) {
      ByteBuffer found = ByteBuffer.wrap(Files.readAllBytes(path));
      if (found.getInt(CHECKED_BYTES) == checksum(found)) {
        return Optional.of(new Mark(found.getLong(), found.getLong()));
      }
    }
    LOG.warn(
        "The store may have lost moves, because {} is damaged and this start cannot check.", path);
    return Optional.empty();
  }

  /** A failure refuses no move, since the commit is safe. */
  void write(long position) {
    try {
      put(position);
      failing = false;
    } catch (IOException e) {
      if (!failing) {
        LOG.warn("Cannot write {}: {}", path, e.getMessage());
      }
      failing = true;
    }
  }

  /** False if another server has written to the store. */
  boolean isAsWritten() throws IOException {
    return Arrays.equals(Files.readAllBytes(path), bytes.array());
  }

  private void put(long position) throws IOException {
    bytes.clear().putLong(store).putLong(position).putInt(checksum(bytes));
    channel.write(bytes.flip(), 0);
  }

  private static int checksum(ByteBuffer bytes) {
    CRC32C sum = new CRC32C();
    sum.update(bytes.slice(0, CHECKED_BYTES));
    return (int) sum.getValue();
  }

  @Override
  public void close() throws IOException {
    channel.close();
  }
}
