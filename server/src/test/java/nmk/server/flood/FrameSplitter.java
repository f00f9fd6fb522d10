package nmk.server.flood;

import java.nio.ByteBuffer;

/** Skips the answer to a WebSocket's handshake, and splits the frames that follow. */
final class FrameSplitter implements Splitter {
  static final int LONGEST_SHORT_FRAME = 125;
  private static final int TWO_BYTES_OF_LENGTH = 126;
  private static final int BLANK_LINE = 0x0d0a0d0a;

  private final ByteBuffer header = ByteBuffer.allocate(10);
  private int lastFourOfHandshake;
  private int unread;

  @Override
  public boolean next(ByteBuffer input, Head head) {
    while (lastFourOfHandshake != BLANK_LINE && input.hasRemaining()) {
      lastFourOfHandshake = (lastFourOfHandshake << 8) | (input.get() & 0xff);
    }
    while (unread < 0 || header.position() == 0) {
      if (!input.hasRemaining()) {
        return false;
      }
      header.put(input.get());
      unread = payloadLength();
    }
    int count = Math.min(unread, input.remaining());
    head.take(input, count);
    unread -= count;
    if (unread == 0) {
      header.clear();
    }
    return unread == 0;
  }

  /** Negative until the header is whole. */
  private int payloadLength() {
    if (header.position() < 2) {
      return -1;
    }
    int length = header.get(1);
    if (length <= LONGEST_SHORT_FRAME) {
      return length;
    }
    if (length == TWO_BYTES_OF_LENGTH) {
      return header.position() < 4 ? -1 : header.getChar(2);
    }
    return header.hasRemaining() ? -1 : (int) header.getLong(2);
  }
}
