package nmk.server.net;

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
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.TimeUnit;
import nmk.protocol.json.Codec;
import nmk.protocol.json.LineDecoder;
import nmk.protocol.json.Notice;
import nmk.protocol.message.ErrorCode;
import nmk.protocol.message.Event;
import nmk.protocol.message.Event.Refused;
import nmk.server.room.Lobby;

/**
 * The listening socket and its connections, on one event loop. The rooms live on that thread too,
 * so a move crosses no thread and takes no lock.
 */
public final class Network implements AutoCloseable {
  private static final Notice WELCOME =
      new Notice(new Event.Welcome(Codec.VERSION, "type help, or send JSON", null), null);

  private final Transport transport;
  private final int maxConnections;
  private final EventLoopGroup group;
  private final Outboxes outboxes;
  private final Set<Connection> connections = new HashSet<>();
  private final List<Channel> listeners = new CopyOnWriteArrayList<>();

  public Network(Transport transport, int maxConnections) {
    this.transport = transport;
    this.maxConnections = maxConnections;
    this.group =
        new MultiThreadIoEventLoopGroup(1, new DefaultThreadFactory("server"), transport.io());
    this.outboxes = new Outboxes(loop());
  }

  public EventLoop loop() {
    return group.next();
  }

  /** Returns the address with the port that was given, if 0 was asked for. */
  public InetSocketAddress listen(InetSocketAddress address, Lobby lobby) throws IOException {
    ChannelFuture bound =
        transport
            .configure(new ServerBootstrap().group(group))
            .childOption(ChannelOption.ALLOW_HALF_CLOSURE, true)
            .childHandler(
                new ChannelInitializer<>() {
                  @Override
                  protected void initChannel(Channel channel) {
                    accept(channel, lobby);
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

  private void accept(Channel channel, Lobby lobby) {
    Outbox outbox = new Outbox(channel, outboxes);
    Connection connection = new Connection(channel, outbox, lobby);
    channel
        .pipeline()
        .addLast("telnet", new TelnetFilter(outbox::add))
        .addLast("lines", new LineDecoder(Codec.MAX_REQUEST_BYTES))
        .addLast("connection", connection);
    if (connections.size() >= maxConnections) {
      var unused =
          connection.dismiss(new Refused(ErrorCode.SERVER_FULL, "The server is full. Try later."));
      return;
    }
    connections.add(connection);
    channel.closeFuture().addListener(closed -> connections.remove(connection));
    connection.send(WELCOME);
  }

  /** Tells every client, and gives them a moment to take the news. */
  @Override
  public void close() {
    listeners.forEach(listener -> listener.close().awaitUninterruptibly());
    List<ChannelFuture> told = loop().submit(this::dismissAll).awaitUninterruptibly().getNow();
    long deadline = System.nanoTime() + TimeUnit.SECONDS.toNanos(1);
    for (ChannelFuture future : told) {
      future.awaitUninterruptibly(deadline - System.nanoTime(), TimeUnit.NANOSECONDS);
    }
    group.shutdownGracefully(0, 1, TimeUnit.SECONDS).awaitUninterruptibly();
  }

  private List<ChannelFuture> dismissAll() {
    Event closing = new Event.Closing(Event.Closing.Reason.SHUTDOWN);
    return List.copyOf(connections).stream().map(each -> each.dismiss(closing)).toList();
  }
}
