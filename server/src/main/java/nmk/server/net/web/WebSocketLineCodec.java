package nmk.server.net.web;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import io.netty.buffer.ByteBuf;
import io.netty.buffer.ByteBufUtil;
import io.netty.buffer.Unpooled;
import io.netty.channel.ChannelDuplexHandler;
import io.netty.channel.ChannelFutureListener;
import io.netty.channel.ChannelHandler;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.ChannelInboundHandlerAdapter;
import io.netty.channel.ChannelPromise;
import io.netty.handler.codec.TooLongFrameException;
import io.netty.handler.codec.http.websocketx.CloseWebSocketFrame;
import io.netty.handler.codec.http.websocketx.PingWebSocketFrame;
import io.netty.handler.codec.http.websocketx.PongWebSocketFrame;
import io.netty.handler.codec.http.websocketx.TextWebSocketFrame;
import io.netty.handler.codec.http.websocketx.WebSocketCloseStatus;
import io.netty.handler.codec.http.websocketx.WebSocketFrame;
import nmk.protocol.json.Codec;
import org.jspecify.annotations.Nullable;

/**
 * Makes a WebSocket look like lines: a message in is a line, and a line out is a message. Netty's
 * own WebSocketServerProtocolHandler would queue a pong for every ping of a peer that never reads.
 */
final class WebSocketLineCodec extends ChannelDuplexHandler {
  private int unfinishedBytes;
  private byte @Nullable [] lastPing;

  /** For the head of the pipeline: it counts what the decoders hold. */
  ChannelHandler arrivals() {
    return new ChannelInboundHandlerAdapter() {
      @Override
      public void channelRead(ChannelHandlerContext context, Object bytes) {
        unfinishedBytes += ((ByteBuf) bytes).readableBytes();
        context.fireChannelRead(bytes);
      }
    };
  }

  int unfinishedBytes() {
    return unfinishedBytes;
  }

  @Override
  public void channelRead(ChannelHandlerContext context, Object message) {
    WebSocketFrame frame = (WebSocketFrame) message;
    ByteBuf content = frame.content();
    if (frame instanceof CloseWebSocketFrame) {
      context.writeAndFlush(frame.retain()).addListener(ChannelFutureListener.CLOSE);
    } else if (frame instanceof PingWebSocketFrame || frame instanceof PongWebSocketFrame) {
      // These may come in the middle of a message. One who does not read gets no more answers.
      unfinishedBytes = Math.max(0, unfinishedBytes - content.readableBytes() - 6);
      if (frame instanceof PingWebSocketFrame && context.channel().isWritable()) {
        answerSoon(context, ByteBufUtil.getBytes(content));
      }
    } else {
      unfinishedBytes = 0;
      if (content.readableBytes() > Codec.MAX_REQUEST_BYTES) {
        context.fireExceptionCaught(new TooLongFrameException());
      } else {
        context.fireChannelRead(content.toString(UTF_8));
      }
    }
    frame.release();
  }

  /** Of the pings that come together, only the last needs a pong (RFC 6455, section 5.5.3). */
  private void answerSoon(ChannelHandlerContext context, byte[] ping) {
    if (lastPing == null) {
      context
          .executor()
          .execute(() -> {
            ByteBuf echo = Unpooled.wrappedBuffer(requireNonNull(lastPing));
            lastPing = null;
            var _ = context.writeAndFlush(new PongWebSocketFrame(echo));
          });
    }
    lastPing = ping;
  }

  /** The outbox writes whole lines, and an empty buffer before it closes. */
  @Override
  public void write(ChannelHandlerContext context, Object message, ChannelPromise promise) {
    if (!(message instanceof ByteBuf lines)) {
      var _ = context.write(message, promise);
    } else if (!lines.isReadable()) {
      var _ =
          context.write(
              new CloseWebSocketFrame(WebSocketCloseStatus.ENDPOINT_UNAVAILABLE), promise);
    } else {
      while (lines.isReadable()) {
        WebSocketFrame frame =
            new TextWebSocketFrame(lines.readRetainedSlice(lines.bytesBefore((byte) '\n')));
        var _ =
            context.write(frame, lines.skipBytes(1).isReadable() ? context.voidPromise() : promise);
      }
      lines.release();
    }
  }

  /** What the decoders refuse is the peer's fault, and nothing for the log. */
  @Override
  public void exceptionCaught(ChannelHandlerContext context, Throwable cause) {
    var _ = context.close();
  }
}
