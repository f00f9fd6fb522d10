package nmk.client;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import io.netty.bootstrap.Bootstrap;
import io.netty.buffer.Unpooled;
import io.netty.channel.Channel;
import io.netty.channel.ChannelFuture;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.ChannelInitializer;
import io.netty.channel.EventLoopGroup;
import io.netty.channel.MultiThreadIoEventLoopGroup;
import io.netty.channel.SimpleChannelInboundHandler;
import io.netty.channel.nio.NioIoHandler;
import io.netty.channel.socket.nio.NioSocketChannel;
import io.netty.util.concurrent.DefaultThreadFactory;
import java.util.concurrent.TimeUnit;
import nmk.protocol.json.Codec;
import nmk.protocol.json.LineDecoder;
import org.jspecify.annotations.Nullable;

/** A connection to a server, as lines. The listener is called on the link's own thread. */
final class Link implements AutoCloseable {
  interface Listener {
    void line(String line);

    /** The connection has ended, or was never made. */
    void closed(@Nullable Throwable cause);
  }

  private final EventLoopGroup group =
      new MultiThreadIoEventLoopGroup(
          1, new DefaultThreadFactory("link", /* daemon= */ true), NioIoHandler.newFactory());
  private @Nullable Channel channel;

  void connect(Address server, Listener listener) {
    ChannelFuture connecting =
        new Bootstrap()
            .group(group)
            .channel(NioSocketChannel.class)
            .handler(
                new ChannelInitializer<>() {
                  @Override
                  protected void initChannel(Channel channel) {
                    channel
                        .pipeline()
                        .addLast("lines", new LineDecoder(Codec.MAX_EVENT_BYTES))
                        .addLast("listener", new Relay(listener));
                  }
                })
            .connect(server.host(), server.port());
    channel = connecting.channel();
    connecting.addListener(
        attempt -> {
          if (!attempt.isSuccess()) {
            listener.closed(attempt.cause());
          }
        });
  }

  void send(String line) {
    var unused = requireNonNull(channel).writeAndFlush(Unpooled.copiedBuffer(line + "\n", UTF_8));
  }

  @Override
  public void close() {
    var unused = group.shutdownGracefully(0, 1, TimeUnit.SECONDS);
  }

  private static final class Relay extends SimpleChannelInboundHandler<String> {
    private final Listener listener;

    Relay(Listener listener) {
      this.listener = listener;
    }

    @Override
    protected void channelRead0(ChannelHandlerContext context, String line) {
      listener.line(line);
    }

    @Override
    public void channelInactive(ChannelHandlerContext context) {
      listener.closed(null);
    }

    @Override
    public void exceptionCaught(ChannelHandlerContext context, Throwable cause) {
      var unused = context.close();
    }
  }
}
