package nmk.server.cli.serve;

import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.util.List;
import nmk.client.Address;
import nmk.client.Failure;
import nmk.client.Venue;
import nmk.protocol.json.Codec;
import nmk.server.net.socket.Transport;
import org.jspecify.annotations.Nullable;

/**
 * The server on this machine's usual port, whose store holds its owner's names and ratings. If it
 * is not running, it is started for this process alone.
 */
public final class HomeServer implements AutoCloseable {
  private static final int PROBE_MILLIS = 1000;

  private final Address address = Address.of(InetAddress.getLoopbackAddress(), Codec.DEFAULT_PORT);
  private final @Nullable Server own;

  public HomeServer() throws Failure {
    own = isRunning() ? null : start();
  }

  private boolean isRunning() {
    try (Socket probe = new Socket()) {
      probe.connect(new InetSocketAddress(address.host(), address.port()), PROBE_MILLIS);
      return true;
    } catch (IOException _) {
      return false;
    }
  }

  private static Server start() throws Failure {
    Server server = new Server(Transport.PORTABLE);
    try {
      var _ = ServerOptions.onLoopback().start(server, RoomDefaults.PLAIN, 1);
      return server;
    } catch (Failure | RuntimeException e) {
      server.close();
      throw e;
    }
  }

  public Venue venue() {
    return new Venue(
        address, List.of(address), List.of(), own == null ? Venue.Kind.REMOTE : Venue.Kind.HOSTED);
  }

  @Override
  public void close() {
    if (own != null) {
      own.close();
    }
  }
}
