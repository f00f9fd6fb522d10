package nmk.client;

import java.net.ConnectException;
import java.net.NoRouteToHostException;
import java.net.SocketException;
import java.net.UnknownHostException;
import org.jspecify.annotations.Nullable;

/** What to tell a person whose connection fails. */
final class Troubles {
  private Troubles() {}

  static Failure unreachable(Address server, @Nullable Throwable cause) {
    if (cause instanceof UnknownHostException) {
      return new Failure(
          "No machine is known as " + server.host() + ": check the name, or use its address.");
    }
    if (cause instanceof ConnectException) {
      return new Failure(
          "The connection to "
              + server
              + " was refused: check the address, and that ./nmk host or ./nmk serve runs there.");
    }
    if (cause instanceof NoRouteToHostException || cause instanceof SocketException) {
      return new Failure(
          "There is no way to "
              + server
              + ": check the address, the host's firewall, and that you are on the same network.");
    }
    return foreign(server);
  }

  static Failure silent(Address server) {
    return new Failure(
        "No answer came from "
            + server
            + ": check the address, and that the host's firewall lets TCP port "
            + server.port()
            + " in.");
  }

  static Failure foreign(Address server) {
    return new Failure(
        "What answers at " + server + " is not an nmk server of this version: check the port.");
  }

  static Failure gone(Address server) {
    return new Failure(
        "The server at " + server + " has gone away: ask its host to start it, then join again.");
  }

  static Failure stranger(Address server) {
    return new Failure(
        "Another server answers at "
            + server
            + " now, without your game: ask the host to start the old one, or join anew.");
  }
}
