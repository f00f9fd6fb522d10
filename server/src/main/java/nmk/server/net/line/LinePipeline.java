package nmk.server.net.line;

import io.netty.channel.Channel;
import nmk.protocol.json.Codec;
import nmk.server.net.connection.Connection;
import nmk.server.net.connection.Connections;
import nmk.server.net.connection.Outbox;
import nmk.server.net.socket.Transport;

/** The stages of a connection to the game port, after those of its handshakes, if it has any. */
public final class LinePipeline {
  private LinePipeline() {}

  public static void install(Channel channel, Connections connections, boolean encrypted) {
    Outbox outbox =
        connections.newOutbox(channel, encrypted ? null : Transport.bareSocket(channel));
    TelnetLineDecoder lines = new TelnetLineDecoder(Codec.MAX_REQUEST_BYTES, outbox::add);
    Connection connection =
        connections.newConnection(channel, outbox, /* jsonOnly= */ false, lines::heldBytes);
    channel
        .pipeline()
        .addLast("intake", connection.intake())
        .addLast("lines", lines)
        .addLast("connection", connection);
    connections.admit(channel, connection);
  }
}
