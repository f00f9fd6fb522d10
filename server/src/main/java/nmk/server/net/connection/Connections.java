package nmk.server.net.connection;

import io.netty.channel.Channel;
import io.netty.channel.EventLoop;
import io.netty.channel.SingleThreadEventLoop;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntSupplier;
import nmk.protocol.json.Codec;
import nmk.protocol.message.Event;
import nmk.server.lobby.Lobby;
import nmk.server.net.line.TelnetLineDecoder;
import nmk.server.net.socket.ClientAddress;
import nmk.server.net.socket.Transport;

/** The part of the way in that all ports share: whoever has come this far speaks the protocol. */
public final class Connections {
  private final Lobby lobby;
  private final Outboxes outboxes;
  private final FairScheduler scheduler;
  private final ReadPacer pacer;
  private final Map<Channel, Connection> open = new HashMap<>();

  public Connections(EventLoop loop, Lobby lobby) {
    this.lobby = lobby;
    this.outboxes = new Outboxes(loop);
    this.scheduler = FairScheduler.on(loop);
    this.pacer = new ReadPacer((SingleThreadEventLoop) loop);
  }

  public Lobby lobby() {
    return lobby;
  }

  public void admitLines(Channel channel, boolean encrypted) {
    Outbox outbox = new Outbox(channel, outboxes, encrypted ? null : Transport.bareSocket(channel));
    TelnetLineDecoder lines = new TelnetLineDecoder(Codec.MAX_REQUEST_BYTES, outbox::add);
    channel.pipeline().addLast("lines", lines);
    admit(
        channel,
        outbox,
        new Interpreter(outbox, lobby.readings(), /* jsonOnly= */ false),
        "lines",
        lines::heldBytes);
  }

  /** For a pipeline that makes a string of each message. {@code unfinished} is what it holds. */
  public void admitMessages(Channel channel, IntSupplier unfinished) {
    Outbox outbox = new Outbox(channel, outboxes, /* socket= */ null);
    admit(
        channel,
        outbox,
        new Interpreter(outbox, lobby.readings(), /* jsonOnly= */ true),
        "arrivals",
        unfinished);
  }

  private void admit(
      Channel channel,
      Outbox outbox,
      Interpreter interpreter,
      String firstDecoder,
      IntSupplier unfinished) {
    Connection connection =
        new Connection(channel, outbox, interpreter, scheduler, pacer, unfinished);
    channel
        .pipeline()
        .addBefore(firstDecoder, "intake", connection.intake)
        .addLast("connection", connection);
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
