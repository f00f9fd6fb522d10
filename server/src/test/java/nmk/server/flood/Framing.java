package nmk.server.flood;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;

/** How messages travel on each of the server's ports. */
enum Framing {
  LINES("") {
    @Override
    void write(byte[] message, ByteArrayOutputStream out) {
      out.writeBytes(message);
      out.write('\n');
    }

    @Override
    Splitter splitter() {
      return new LineSplitter();
    }
  },

  WEB_SOCKET(
      """
      GET /ws HTTP/1.1\r
      Host: 127.0.0.1\r
      Upgrade: websocket\r
      Connection: upgrade\r
      Sec-WebSocket-Version: 13\r
      Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r
      \r
      """) {
    private static final int WHOLE_TEXT = 0x81;
    private static final int MASKED = 0x80;

    @Override
    void write(byte[] message, ByteArrayOutputStream out) {
      if (message.length > FrameSplitter.LONGEST_SHORT_FRAME) {
        throw new IllegalArgumentException("Only short frames are written.");
      }
      out.write(WHOLE_TEXT);
      out.write(MASKED | message.length);
      // A mask of zeros leaves the message as it is.
      out.writeBytes(new byte[4]);
      out.writeBytes(message);
    }

    @Override
    Splitter splitter() {
      return new FrameSplitter();
    }
  };

  private final String handshake;

  Framing(String handshake) {
    this.handshake = handshake;
  }

  abstract void write(byte[] message, ByteArrayOutputStream out);

  abstract Splitter splitter();

  ByteBuffer handshake() {
    return ByteBuffer.wrap(handshake.getBytes(UTF_8));
  }

  ByteBuffer encode(int times, String... messages) {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    for (int i = 0; i < times; i++) {
      for (String message : messages) {
        write(message.replace('\'', '"').getBytes(UTF_8), out);
      }
    }
    return direct(out.toByteArray());
  }

  /** A buffer on the heap would be copied for each write. */
  static ByteBuffer direct(byte[] bytes) {
    return ByteBuffer.allocateDirect(bytes.length).put(bytes).flip();
  }
}
