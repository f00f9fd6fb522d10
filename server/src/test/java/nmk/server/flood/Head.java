package nmk.server.flood;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.util.Arrays;

/** The first bytes of the message that is arriving. The rest is never looked at. */
final class Head {
  /** Enough for the token in {@code joined}. */
  private final byte[] bytes = new byte[128];

  private int length;

  /** Consumes {@code count} bytes, and keeps those that fit. */
  void take(ByteBuffer input, int count) {
    int kept = Math.min(count, bytes.length - length);
    input.get(input.position(), bytes, length, kept).position(input.position() + count);
    length += kept;
  }

  boolean startsWith(byte[] prefix) {
    return length >= prefix.length
        && Arrays.equals(bytes, 0, prefix.length, prefix, 0, prefix.length);
  }

  String text() {
    return new String(bytes, 0, length, UTF_8);
  }

  void clear() {
    length = 0;
  }
}
