package nmk.server.net;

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

/** The part of the way in that all ports share: whoever has come this far speaks the protocol. */
final class Hallway {
  private final Lobby lobby;
  private final Outboxes outboxes;
  private final Turns turns;
  private final Crowd crowd;
  private final Map<Channel, Connection> connections = new HashMap<>();

  Hallway(EventLoop loop, Lobby lobby) {
    this.lobby = lobby;
    this.outboxes = new Outboxes(loop);
    this.turns = Turns.on(loop);
    this.crowd = new Crowd((SingleThreadEventLoop) loop);
  }

  Lobby lobby() {
    return lobby;
  }

  void admitLines(Channel channel, boolean encrypted) {
    Outbox outbox = new Outbox(channel, outboxes, encrypted ? null : Transport.bareSocket(channel));
    TelnetLines lines = new TelnetLines(Codec.MAX_REQUEST_BYTES, outbox::add);
    channel.pipeline().addLast("lines", lines);
    admit(
        channel,
        outbox,
        new Interpreter(outbox, lobby.readings(), /* jsonOnly= */ false),
        "lines",
        lines::heldBytes);
  }

  /** For a pipeline that makes a string of each message. {@code unfinished} is what it holds. */
  void admitMessages(Channel channel, IntSupplier unfinished) {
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
    Connection connection = new Connection(channel, outbox, interpreter, turns, crowd, unfinished);
    channel
        .pipeline()
        .addBefore(firstDecoder, "intake", connection.intake)
        .addLast("connection", connection);
    connections.put(channel, connection);
    channel.closeFuture().addListener(closed -> connections.remove(channel));
    connection.enter(lobby, Caller.origin(channel));
  }

  /** Returns the channels, which close when they have been told. */
  List<Channel> dismissAll() {
    Map<Channel, Connection> all = Map.copyOf(connections);
    all.values().forEach(each -> each.dismiss(new Event.Closing(Event.Closing.Reason.SHUTDOWN)));
    return List.copyOf(all.keySet());
  }
}
