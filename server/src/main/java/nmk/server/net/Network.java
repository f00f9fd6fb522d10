package nmk.server.net;

import static java.util.Objects.requireNonNull;

import io.netty.bootstrap.ServerBootstrap;
import io.netty.channel.Channel;
import io.netty.channel.ChannelFuture;
import io.netty.channel.ChannelInitializer;
import io.netty.channel.ChannelOption;
import io.netty.channel.EventLoop;
import io.netty.channel.EventLoopGroup;
import io.netty.channel.MultiThreadIoEventLoopGroup;
import io.netty.util.concurrent.DefaultThreadFactory;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.Executor;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.function.IntSupplier;
import nmk.server.cluster.Links;
import nmk.server.lobby.Lobby;
import nmk.server.net.connection.Connections;
import nmk.server.net.line.LinePipeline;
import nmk.server.net.relay.Uplinks;
import nmk.server.net.socket.Descriptors;
import nmk.server.net.socket.PortUnavailableException;
import nmk.server.net.socket.Transport;
import nmk.server.net.tls.HandshakeHandler;
import nmk.server.net.tls.Handshakes;
import nmk.server.net.tls.PortKind;
import nmk.server.net.web.HostNames;
import nmk.server.net.web.Site;
import nmk.server.net.web.WebPipeline;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;

/**
 * The listening sockets and their connections, on one event loop. The rooms live on that thread
 * too, so a request reaches its room without a lock.
 */
public final class Network implements AutoCloseable {
  private final Transport transport;
  private final EventLoopGroup group;
  private final List<Channel> listeners = new CopyOnWriteArrayList<>();
  private volatile @Nullable Connections connections;
  private volatile Descriptors descriptors = Descriptors.unlimited();

  public Network(Transport transport) {
    this.transport = transport;
    this.group =
        new MultiThreadIoEventLoopGroup(1, new DefaultThreadFactory("server"), transport.io());
  }

  public EventLoop loop() {
    return group.next();
  }

  /** To be called before the first port is taken. */
  public void keepWithin(Descriptors descriptors) {
    this.descriptors = descriptors;
  }

  /** Takes the port, and returns it, in case 0 was asked for. Callers wait until {@link #open}. */
  public InetSocketAddress listen(InetSocketAddress address, Handshakes handshakes)
      throws IOException {
    return bind(
        address,
        handshakes,
        PortKind.GAME,
        channel ->
            LinePipeline.install(
                channel, requireNonNull(connections), /* encrypted= */ handshakes.tls() != null));
  }

  /** Serves the page and its WebSocket. */
  public void listenForBrowsers(
      InetSocketAddress address,
      Handshakes handshakes,
      HostNames names,
      Site.Addresses addresses,
      IntSupplier searchQueue)
      throws IOException {
    Connections open = requireNonNull(connections);
    WebPipeline pipeline = new WebPipeline(open, names, addresses, searchQueue);
    int port = bind(address, handshakes, PortKind.WEB, pipeline::install).getPort();
    loop().submit(() -> open.lobby().pageOpened(port)).syncUninterruptibly();
  }

  private InetSocketAddress bind(
      InetSocketAddress address, Handshakes handshakes, PortKind port, Consumer<Channel> accept)
      throws IOException {
    ChannelFuture bound =
        transport
            .configure(new ServerBootstrap().group(group))
            .option(ChannelOption.AUTO_READ, connections != null)
            .childOption(ChannelOption.ALLOW_HALF_CLOSURE, port == PortKind.GAME)
            .handler(descriptors.acceptFailures())
            .childHandler(
                new ChannelInitializer<>() {
                  @Override
                  protected void initChannel(Channel channel) {
                    if (!descriptors.admit(channel)) {
                      port.refuse(channel, Lobby.FULL.code(), Lobby.FULL.message());
                    } else if (handshakes.isPlain()) {
                      accept.accept(channel);
                    } else {
                      HandshakeHandler.install(
                          channel, handshakes, port, requireNonNull(connections).lobby(), accept);
                    }
                  }
                })
            .bind(address)
            .awaitUninterruptibly();
    if (!bound.isSuccess()) {
      throw PortUnavailableException.ifThePortIsToBlame(address, bound.cause());
    }
    listeners.add(bound.channel());
    return (InetSocketAddress) bound.channel().localAddress();
  }

  /** {@code background} runs what may block. */
  public Links links(Executor background) {
    return new Uplinks(transport, descriptors, loop(), background);
  }

  /** Makes the lobby on the rooms' thread, and lets callers in. */
  public Lobby open(Callable<Lobby> maker) {
    Lobby lobby = loop().submit(maker).syncUninterruptibly().getNow();
    connections = new Connections(loop(), lobby);
    tickSoon(lobby);
    listeners.forEach(listener -> listener.config().setAutoRead(true));
    return lobby;
  }

  private void tickSoon(Lobby lobby) {
    long due = System.nanoTime() + Lobby.TICK.toNanos();
    Runnable tick =
        () -> {
          tickSoon(lobby);
          lobby.readings().loopDelays.add(System.nanoTime() - due);
          try {
            lobby.tick();
          } catch (RuntimeException e) {
            LoggerFactory.getLogger("nmk").error("A timer failed", e);
          }
        };
    var _ = loop().schedule(tick, Lobby.TICK.toNanos(), TimeUnit.NANOSECONDS);
  }

  /** Tells every client, and gives them a moment to take the news. */
  @Override
  public void close() {
    listeners.forEach(listener -> listener.close().awaitUninterruptibly());
    Connections open = connections;
    List<Channel> told =
        open == null ? List.of() : loop().submit(open::dismissAll).syncUninterruptibly().getNow();
    long deadline = System.nanoTime() + TimeUnit.SECONDS.toNanos(1);
    for (Channel channel : told) {
      channel
          .closeFuture()
          .awaitUninterruptibly(deadline - System.nanoTime(), TimeUnit.NANOSECONDS);
    }
    group.shutdownGracefully(0, 1, TimeUnit.SECONDS).awaitUninterruptibly();
  }
}
