package nmk.server.net.connection;

import io.netty.channel.Channel;
import io.netty.channel.EventLoop;
import io.netty.channel.unix.Socket;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntSupplier;
import nmk.protocol.message.Event;
import nmk.server.lobby.Lobby;
import nmk.server.net.socket.ClientAddress;
import org.jspecify.annotations.Nullable;

/** The open connections of both ports, and what they share. */
public final class Connections {
  private final Lobby lobby;
  private final Outboxes outboxes;
  private final FairScheduler scheduler;
  private final Map<Channel, Connection> open = new HashMap<>();

  public Connections(EventLoop loop, Lobby lobby) {
    this.lobby = lobby;
    this.outboxes = new Outboxes(loop);
    this.scheduler = FairScheduler.on(loop);
  }

  public Lobby lobby() {
    return lobby;
  }

  /** {@code socket} is the channel's, if nothing in its pipeline changes what is written. */
  public Outbox newOutbox(Channel channel, @Nullable Socket socket) {
    return new Outbox(channel, outboxes, socket);
  }

  /** {@code unfinished} gives the bytes of an unfinished line that the pipeline's decoders hold. */
  public Connection newConnection(
      Channel channel, Outbox outbox, boolean jsonOnly, IntSupplier unfinished) {
    Interpreter interpreter = new Interpreter(outbox, lobby.readings(), jsonOnly);
    return new Connection(channel, outbox, interpreter, scheduler, unfinished);
  }

  /** Gives a connection its session. Its pipeline must be complete, since it is greeted now. */
  public void admit(Channel channel, Connection connection) {
    open.put(channel, connection);
    channel.closeFuture().addListener(closed -> open.remove(channel));
    connection.enter(lobby, ClientAddress.origin(channel));
  }

  /** Returns the channels, which close when they have been told. */
  public List<Channel> dismissAll() {
    Map<Channel, Connection> all = Map.copyOf(open);
    all.values().forEach(each -> each.dismiss(new Event.Closing(Event.Closing.Reason.SHUTDOWN)));
    return List.copyOf(all.keySet());
  }
}
