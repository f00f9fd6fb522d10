package nmk.server.net.relay;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.netty.bootstrap.Bootstrap;
import io.netty.buffer.Unpooled;
import io.netty.channel.Channel;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.ChannelInboundHandlerAdapter;
import io.netty.channel.ChannelInitializer;
import io.netty.channel.EventLoop;
import io.netty.handler.ssl.SslContext;
import io.netty.handler.ssl.SslContextBuilder;
import java.io.ByteArrayInputStream;
import java.net.InetSocketAddress;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.ForkJoinPool;
import javax.net.ssl.SSLException;
import nmk.protocol.json.Codec;
import nmk.protocol.json.LineDecoder;
import nmk.server.cluster.Links;
import nmk.server.journal.Cluster;
import nmk.server.net.socket.Descriptors;
import nmk.server.net.socket.Transport;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Connects to the game ports of a cluster's other servers, on the rooms' event loop. */
public final class Uplinks implements Links {
  private static final Logger LOG = LoggerFactory.getLogger("nmk");

  /** The client's address follows in the request that begins the relay. */
  private static final byte[] PROXY_HEADER = "PROXY UNKNOWN\r\n".getBytes(UTF_8);

  private final Bootstrap bootstrap;
  private final Descriptors descriptors;
  private final EventLoop loop;
  private final Executor background;
  private final Map<String, SslContext> byCertificate = new HashMap<>();

  /** The addresses that the log has named since they last answered. */
  private final Set<String> unreachable = new HashSet<>();

  /** {@code background} looks up names. */
  public Uplinks(
      Transport transport, Descriptors descriptors, EventLoop loop, Executor background) {
    this.bootstrap = transport.configure(new Bootstrap().group(loop));
    this.descriptors = descriptors;
    this.loop = loop;
    this.background = background;
  }

  @Override
  public Links.Link open(Cluster.Contact server, Listener listener) {
    Uplink link = new Uplink(loop, listener, answered -> note(server, answered));
    var _ =
        CompletableFuture.supplyAsync(
                () -> new InetSocketAddress(server.host(), server.port()), background)
            .thenAcceptAsync(address -> link.use(connect(server, address, link)), loop);
    return link;
  }

  private Channel connect(Cluster.Contact server, InetSocketAddress address, Uplink link) {
    ChannelInitializer<Channel> pipeline =
        new ChannelInitializer<>() {
          @Override
          protected void initChannel(Channel channel) throws SSLException {
            if (!descriptors.admit(channel)) {
              var _ = channel.close();
              return;
            }
            if (server.proxied()) {
              channel.pipeline().addLast("header", new Header());
            }
            if (server.certificate() != null) {
              channel
                  .pipeline()
                  .addLast(
                      "tls",
                      trusting(server.certificate())
                          .newHandler(
                              channel.alloc(),
                              server.host(),
                              server.port(),
                              ForkJoinPool.commonPool()));
            }
            channel
                .pipeline()
                .addLast("lines", new LineDecoder(Codec.MAX_EVENT_BYTES))
                .addLast("link", link);
          }
        };
    return bootstrap.clone().handler(pipeline).connect(address).channel();
  }

  /**
   * That very certificate, whatever its names: they are for the balancer's address, not this one.
   */
  private SslContext trusting(String certificate) throws SSLException {
    SslContext context = byCertificate.get(certificate);
    if (context == null) {
      context =
          SslContextBuilder.forClient()
              .trustManager(new ByteArrayInputStream(certificate.getBytes(UTF_8)))
              .endpointIdentificationAlgorithm(null)
              .build();
      byCertificate.put(certificate, context);
    }
    return context;
  }

  private void note(Cluster.Contact server, boolean answered) {
    String address = server.host() + ":" + server.port();
    if (answered) {
      unreachable.remove(address);
    } else if (unreachable.add(address)) {
      LOG.warn("The server at {} does not answer. If it runs, check its --advertise.", address);
    }
  }

  private static final class Header extends ChannelInboundHandlerAdapter {
    @Override
    public void channelActive(ChannelHandlerContext context) {
      var _ = context.writeAndFlush(Unpooled.wrappedBuffer(PROXY_HEADER));
      context.fireChannelActive();
      context.pipeline().remove(this);
    }
  }
}
