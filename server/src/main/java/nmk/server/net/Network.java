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
import java.net.Inet6Address;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.TimeUnit;
import nmk.protocol.json.Codec;
import nmk.protocol.json.LineDecoder;
import nmk.protocol.message.Event;
import nmk.server.room.Lobby;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;

/**
 * The listening socket and its connections, on one event loop. The rooms live on that thread too,
 * so a move crosses no thread and takes no lock.
 */
public final class Network implements AutoCloseable {
  private final Transport transport;
  private final EventLoopGroup group;
  private final Outboxes outboxes;
  private final Turns turns;
  private final Map<Channel, Connection> connections = new HashMap<>();
  private final List<Channel> listeners = new CopyOnWriteArrayList<>();
  private @Nullable Lobby lobby;

  public Network(Transport transport) {
    this.transport = transport;
    this.group =
        new MultiThreadIoEventLoopGroup(1, new DefaultThreadFactory("server"), transport.io());
    this.outboxes = new Outboxes(loop());
    this.turns = new Turns(loop());
  }

  public EventLoop loop() {
    return group.next();
  }

  /** Takes the port, and returns it, in case 0 was asked for. Callers wait until {@link #open}. */
  public InetSocketAddress listen(InetSocketAddress address) throws IOException {
    ChannelFuture bound =
        transport
            .configure(new ServerBootstrap().group(group))
            .option(ChannelOption.AUTO_READ, false)
            .childOption(ChannelOption.ALLOW_HALF_CLOSURE, true)
            .childHandler(
                new ChannelInitializer<>() {
                  @Override
                  protected void initChannel(Channel channel) {
                    accept(channel);
                  }
                })
            .bind(address)
            .awaitUninterruptibly();
    if (!bound.isSuccess()) {
      throw new IOException(bound.cause().getMessage(), bound.cause());
    }
    listeners.add(bound.channel());
    return (InetSocketAddress) bound.channel().localAddress();
  }

  /** Makes the lobby on the rooms' thread, and lets callers in. */
  public Lobby open(Callable<Lobby> maker) {
    return loop()
        .submit(
            () -> {
              Lobby made = maker.call();
              lobby = made;
              long tick = Lobby.TICK.toMillis();
              var unused =
                  loop()
                      .scheduleWithFixedDelay(() -> tick(made), tick, tick, TimeUnit.MILLISECONDS);
              listeners.forEach(listener -> listener.config().setAutoRead(true));
              return made;
            })
        .syncUninterruptibly()
        .getNow();
  }

  /** An exception would end the schedule, and with it every clock. */
  private static void tick(Lobby lobby) {
    try {
      lobby.tick();
    } catch (RuntimeException e) {
      LoggerFactory.getLogger("nmk").error("A timer failed", e);
    }
  }

  private void accept(Channel channel) {
    Outbox outbox = new Outbox(channel, outboxes);
    Connection connection = new Connection(channel, outbox, turns);
    LineDecoder lines = new LineDecoder(Codec.MAX_REQUEST_BYTES);
    channel
        .pipeline()
        .addLast("telnet", new TelnetFilter(outbox::add))
        .addLast("lines", lines)
        .addLast("connection", connection)
        .addLast(
            "gauge",
            new InputGauge(
                () -> lines.heldBytes() + connection.queuedChars(),
                bytes -> outboxes.backlogChanged(outbox, bytes)));
    connections.put(channel, connection);
    channel.closeFuture().addListener(closed -> connections.remove(channel));
    connection.enter(
        requireNonNull(lobby), origin(((InetSocketAddress) channel.remoteAddress()).getAddress()));
  }

  /** One machine may use any address of an IPv6 /64, so that is what the limits count. */
  private static String origin(InetAddress address) {
    return address instanceof Inet6Address
        ? HexFormat.of().formatHex(address.getAddress(), 0, 8).replaceAll("(.{4})", "$1:") + ":/64"
        : address.getHostAddress();
  }

  /** Tells every client, and gives them a moment to take the news. */
  @Override
  public void close() {
    listeners.forEach(listener -> listener.close().awaitUninterruptibly());
    List<Channel> told = loop().submit(this::dismissAll).syncUninterruptibly().getNow();
    long deadline = System.nanoTime() + TimeUnit.SECONDS.toNanos(1);
    for (Channel channel : told) {
      channel
          .closeFuture()
          .awaitUninterruptibly(deadline - System.nanoTime(), TimeUnit.NANOSECONDS);
    }
    group.shutdownGracefully(0, 1, TimeUnit.SECONDS).awaitUninterruptibly();
  }

  private List<Channel> dismissAll() {
    Map<Channel, Connection> all = Map.copyOf(connections);
    all.values().forEach(each -> each.dismiss(new Event.Closing(Event.Closing.Reason.SHUTDOWN)));
    return List.copyOf(all.keySet());
  }
}
