package nmk.protocol.json;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.netty.buffer.ByteBuf;
import io.netty.channel.ChannelHandlerContext;
import io.netty.handler.codec.LineBasedFrameDecoder;
import io.netty.handler.codec.TooLongFrameException;
import org.jspecify.annotations.Nullable;

/** Cuts bytes into strings. An overlong line is reported at once and skipped to its end. */
public class LineDecoder extends LineBasedFrameDecoder {
  private final int maxBytes;

  public LineDecoder(int maxBytes) {
    // Netty counts a CR as part of the line for as long as its LF has not arrived.
    super(maxBytes + 1, /* stripDelimiter= */ true, /* failFast= */ true);
    this.maxBytes = maxBytes;
  }

  @Override
  protected @Nullable Object decode(ChannelHandlerContext context, ByteBuf in) throws Exception {
    ByteBuf line = (ByteBuf) super.decode(context, in);
    if (line == null) {
      return null;
    }
    try {
      if (line.readableBytes() > maxBytes) {
        // Not thrown: the lines behind this one would wait for more bytes to arrive.
        context.fireExceptionCaught(new TooLongFrameException());
        return null;
      }
      return line.toString(UTF_8);
    } finally {
      line.release();
    }
  }

  /** The memory that an unfinished line takes. */
  public int heldBytes() {
    return actualReadableBytes() == 0 ? 0 : internalBuffer().capacity();
  }
}
