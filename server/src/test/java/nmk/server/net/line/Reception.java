package nmk.server.net.line;

import io.netty.buffer.Unpooled;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.SimpleChannelInboundHandler;
import io.netty.channel.embedded.EmbeddedChannel;
import io.netty.channel.socket.ChannelInputShutdownEvent;
import io.netty.handler.codec.TooLongFrameException;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.function.IntSupplier;
import nmk.server.net.connection.Keystrokes;

/** The lines that the decoders make of some bytes, and what they answer to telnet, in hex. */
record Reception(List<String> lines, List<String> replies) {
  /** Small, so that short inputs reach the limit. */
  static final int MAX_LINE = 24;

  /** No line can be mistaken for it, since a line has no space around it. */
  static final String TOO_LONG = " too long ";

  static Reception of(byte[] bytes, IntSupplier packetSizes) {
    Reception seen = new Reception(new ArrayList<>(), new ArrayList<>());
    EmbeddedChannel channel =
        new EmbeddedChannel(
            new TelnetLineDecoder(
                MAX_LINE, reply -> seen.replies.add(HexFormat.of().formatHex(reply))),
            new SimpleChannelInboundHandler<String>() {
              @Override
              protected void channelRead0(ChannelHandlerContext context, String line) {
                seen.lines.add(Keystrokes.apply(line));
              }

              @Override
              public void exceptionCaught(ChannelHandlerContext context, Throwable cause) {
                if (cause instanceof TooLongFrameException) {
                  seen.lines.add(TOO_LONG);
                } else {
                  context.fireExceptionCaught(cause);
                }
              }
            });
    for (int at = 0; at < bytes.length; ) {
      int size = Math.min(packetSizes.getAsInt(), bytes.length - at);
      channel.writeInbound(Unpooled.copiedBuffer(bytes, at, size));
      at += size;
    }
    channel.pipeline().fireUserEventTriggered(ChannelInputShutdownEvent.INSTANCE);
    channel.finishAndReleaseAll();
    return seen;
  }
}
