package nmk.protocol.json;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.netty.buffer.ByteBuf;
import io.netty.buffer.Unpooled;

/** The reverse of {@link LineDecoder}. It is no handler, so that a pipeline stays short. */
public final class Lines {
  private Lines() {}

  public static ByteBuf framed(String line) {
    return Unpooled.wrappedBuffer((line + "\n").getBytes(UTF_8));
  }
}
