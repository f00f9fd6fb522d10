package nmk.protocol.json;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.netty.buffer.ByteBuf;
import io.netty.channel.ChannelHandlerContext;
import io.netty.handler.codec.LineBasedFrameDecoder;
import org.jspecify.annotations.Nullable;

/** Cuts bytes into strings. An overlong line is reported at once and skipped to its end. */
public final class LineDecoder extends LineBasedFrameDecoder {
  public LineDecoder(int maxBytes) {
    super(maxBytes, /* stripDelimiter= */ true, /* failFast= */ true);
  }

  @Override
  protected @Nullable Object decode(ChannelHandlerContext context, ByteBuf in) throws Exception {
    ByteBuf line = (ByteBuf) super.decode(context, in);
    if (line == null) {
      return null;
    }
    try {
      return line.toString(UTF_8);
    } finally {
      line.release();
    }
  }
}
