package nmk.client;

import io.netty.bootstrap.Bootstrap;
import io.netty.channel.Channel;
import io.netty.channel.ChannelFuture;
import io.netty.channel.ChannelInitializer;
import io.netty.channel.EventLoopGroup;
import io.netty.channel.SimpleChannelInboundHandler;
import io.netty.channel.socket.nio.NioSocketChannel;
import nmk.protocol.json.Codec;
import nmk.protocol.json.LineDecoder;

/** The client's end of a connection, for the console and the load generator alike. */
public final class Dialer {
  private Dialer() {}

  /** Connects, and gives {@code reader} each line that the server sends. */
  public static ChannelFuture dial(
      EventLoopGroup group, Address server, SimpleChannelInboundHandler<String> reader) {
    return new Bootstrap()
        .group(group)
        .channel(NioSocketChannel.class)
        .handler(
            new ChannelInitializer<>() {
              @Override
              protected void initChannel(Channel channel) {
                if (server.tls() != null) {
                  channel.pipeline().addLast("handshake", new Handshake(server, server.tls()));
                }
                channel
                    .pipeline()
                    .addLast("lines", new LineDecoder(Codec.MAX_EVENT_BYTES))
                    .addLast("reader", reader);
              }
            })
        .connect(server.host(), server.port());
  }
}
