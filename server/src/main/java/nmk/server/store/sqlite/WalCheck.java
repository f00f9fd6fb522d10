package nmk.server.store.sqlite;

import java.io.Closeable;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Path;

/**
 * Compares the WAL with what its index says has been committed, as SQLite does only after a crash.
 * The size would not do: a commit after a cut fills the hole with zeros. The layouts are those of
 * sqlite.org/walformat.html and sqlite.org/fileformat2.html.
 */
final class WalCheck implements Closeable {
  private static final int INDEX_HEADER_BYTES = 48;
  private static final int WAL_HEADER_BYTES = 32;
  private static final int FRAME_HEADER_BYTES = 24;

  /** Bounds the work while a long backup keeps the WAL from starting over. */
  private static final int NEWEST_FRAMES = 2048;

  private final RandomAccessFile wal;
  private final RandomAccessFile index;

  WalCheck(Path wal, Path index) throws IOException {
    this.wal = new RandomAccessFile(wal.toFile(), "r");
    this.index = new RandomAccessFile(index.toFile(), "r");
  }

  /** How many committed frames are not yet in the database file. */
  int framesToCheckpoint() throws IOException {
    ByteBuffer header = indexHeader();
    return header.getInt(16) - header.getInt(2 * INDEX_HEADER_BYTES);
  }

  boolean isWhole() {
    try {
      ByteBuffer header = indexHeader();
      // If another program has just committed or checkpointed, the next look decides.
      return holds(header) || isBeingWritten(header) || !header.equals(indexHeader());
    } catch (IOException _) {
      return false;
    }
  }

  /** Two copies of the header, and the number of frames that have been checkpointed. */
  private ByteBuffer indexHeader() throws IOException {
    return read(index, 0, new byte[2 * INDEX_HEADER_BYTES + 4]).order(ByteOrder.nativeOrder());
  }

  private static boolean isBeingWritten(ByteBuffer header) {
    return !header
        .slice(0, INDEX_HEADER_BYTES)
        .equals(header.slice(INDEX_HEADER_BYTES, INDEX_HEADER_BYTES));
  }

  private boolean holds(ByteBuffer header) {
    int frames = header.getInt(16);
    int pageBytes = header.getChar(14) == 1 ? 1 << 16 : header.getChar(14);
    ByteOrder order = header.get(13) == 0 ? ByteOrder.LITTLE_ENDIAN : ByteOrder.BIG_ENDIAN;
    byte[] frame = new byte[FRAME_HEADER_BYTES + pageBytes];
    if (frames == 0) {
      return true;
    }
    try {
      ByteBuffer start = read(wal, 0, new byte[WAL_HEADER_BYTES]);
      long sum = start.getLong(24);
      boolean whole = checksum(0, start.order(order), 0, 24) == sum;
      int first = Math.max(0, frames - NEWEST_FRAMES);
      for (int at = first; whole && at < frames; at++) {
        ByteBuffer bytes = read(wal, WAL_HEADER_BYTES + (long) at * frame.length, frame);
        long before = sum;
        sum = bytes.getLong(16);
        long found = checksum(before, bytes.order(order), 0, 8);
        found = checksum(found, bytes, FRAME_HEADER_BYTES, frame.length);
        boolean sameSalts = bytes.slice(8, 8).equals(header.slice(32, 8));
        // A sum goes on from that of the frame before.
        whole = sameSalts && (found == sum || (at == first && first > 0));
      }
      return whole;
    } catch (IOException _) {
      return false;
    }
  }

  private static long checksum(long before, ByteBuffer bytes, int from, int to) {
    int high = (int) (before >>> Integer.SIZE);
    int low = (int) before;
    for (int at = from; at < to; at += 8) {
      high += bytes.getInt(at) + low;
      low += bytes.getInt(at + 4) + high;
    }
    return ((long) high << Integer.SIZE) | Integer.toUnsignedLong(low);
  }

  private static ByteBuffer read(RandomAccessFile file, long at, byte[] into) throws IOException {
    file.seek(at);
    file.readFully(into);
    return ByteBuffer.wrap(into);
  }

  /** Only after the last connection: on POSIX, this drops SQLite's locks on the index. */
  @Override
  public void close() throws IOException {
    try (wal) {
      index.close();
    }
  }
}
