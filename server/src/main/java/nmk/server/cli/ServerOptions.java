package nmk.server.cli;

import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import nmk.client.Failure;
import nmk.protocol.json.Codec;
import nmk.protocol.message.Size;
import nmk.server.net.Transport;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** Where a server listens, and how much it takes on. */
final class ServerOptions {
  private static final int LAST_PORT = 65535;

  @Option(
      names = "--bind",
      paramLabel = "ADDRESS",
      description = "The address to listen on (default: all).")
  private @Nullable InetAddress bind;

  @Option(
      names = "--port",
      paramLabel = "PORT",
      description = "The port to listen on (default: 7333).")
  private int port = Codec.DEFAULT_PORT;

  @Option(
      names = "--max-connections",
      paramLabel = "N",
      description = "The most connections (default: ${DEFAULT-VALUE}).")
  private int maxConnections = Server.MAX_CONNECTIONS;

  @Option(
      names = "--max-rooms",
      paramLabel = "N",
      description = "The most rooms (default: ${DEFAULT-VALUE}).")
  private int maxRooms = Server.MAX_ROOMS;

  Server server(Size defaultSize) {
    return new Server(defaultSize, Transport.fastest(), maxConnections, maxRooms);
  }

  /** Tries up to {@code ports} ports, from the chosen one upwards. */
  InetSocketAddress listen(Server server, int ports) throws Failure {
    if (port < 0 || port > LAST_PORT) {
      throw new Failure(Failure.WRONG_CALL, "--port must be from 0 to 65535, not " + port + ".");
    }
    for (int next = port; next < port + ports && next <= LAST_PORT; next++) {
      try {
        return server.listen(new InetSocketAddress(bind, next));
      } catch (IOException e) {
        if (!String.valueOf(e.getMessage()).contains("in use")) {
          throw new Failure(
              "The server cannot listen there (" + e.getMessage() + "): check --bind and --port.");
        }
      }
    }
    throw new Failure(
        "Port "
            + port
            + " is in use: stop the program that holds it, or choose another with --port.");
  }
}
