package nmk.server.flood;

import java.nio.ByteBuffer;

/** Splits at line feeds. */
final class LineSplitter implements Splitter {
  private static final long ONES = 0x0101010101010101L;

  @Override
  public boolean next(ByteBuffer input, Head head) {
    int end = input.position();
    // Eight bytes at a time, since some floods are answered with a gigabyte.
    while (end + Long.BYTES <= input.limit() && !hasLineFeed(input.getLong(end))) {
      end += Long.BYTES;
    }
    while (end < input.limit() && input.get(end) != '\n') {
      end++;
    }
    head.take(input, end - input.position());
    if (!input.hasRemaining()) {
      return false;
    }
    input.get();
    return true;
  }

  private static boolean hasLineFeed(long bytes) {
    long zeroWhereFound = bytes ^ (ONES * '\n');
    return ((zeroWhereFound - ONES) & ~zeroWhereFound & (ONES << 7)) != 0;
  }
}
