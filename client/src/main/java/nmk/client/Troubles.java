package nmk.client;

import static java.util.Objects.requireNonNull;

import io.netty.handler.ssl.NotSslRecordException;
import java.net.ConnectException;
import java.net.NoRouteToHostException;
import java.net.SocketException;
import java.net.UnknownHostException;
import java.security.GeneralSecurityException;
import java.security.cert.CertificateException;
import java.security.cert.CertificateExpiredException;
import java.security.cert.CertificateNotYetValidException;
import nmk.protocol.message.Printable;
import org.jspecify.annotations.Nullable;

/** What to tell a person whose connection fails. */
final class Troubles {
  private Troubles() {}

  static Failure unreachable(Address server, @Nullable Throwable cause) {
    return unreachable(server, cause, System.getProperty("os.name"));
  }

  static Failure unreachable(Address server, @Nullable Throwable cause, String system) {
    if (cause instanceof UnknownHostException) {
      return new Failure(
          "No machine is known as " + server.host() + ": check the name, or use its address.");
    }
    if (cause instanceof ConnectException) {
      return new Failure(
          "The connection to "
              + server
              + " was refused: check the address, and that nmk host or nmk serve runs there.");
    }
    // This is also how macOS refuses an app that has no permission for the local network.
    if (cause instanceof NoRouteToHostException && system.startsWith("Mac")) {
      return new Failure(
          "There is no way to "
              + server
              + ": allow the app that runs this terminal under System Settings > Privacy & Security"
              + " > Local Network. If it is allowed, check the address, and that you are on the same network.");
    }
    if (cause instanceof SocketException) {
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

  static Failure plain(Address server) {
    return new Failure(
            "What answers at "
                + server.hostAndPort()
                + " does not speak TLS: check the port, and whether the address should have tls://.")
        .worthTelling();
  }

  static Failure insecure(Address server, Exception failure) {
    if (failure instanceof NotSslRecordException) {
      return plain(server);
    }
    Throwable root = rootOf(failure);
    String certificate = "The certificate of " + server;
    String ca = requireNonNull(server.tls()).ca();
    String why =
        switch (root) {
          case CertificateExpiredException _ ->
              certificate + " has expired: ask its operator to renew it, and check your clock.";
          case CertificateNotYetValidException _ ->
              certificate + " is not valid yet: check your clock.";
          // Java has no class for this one.
          case CertificateException _
              when String.valueOf(root.getMessage()).matches("No (name|subject alternative) .*") ->
              certificate
                  + " is not for "
                  + server.host()
                  + ": use the name that the server prints.";
          case GeneralSecurityException _ ->
              certificate
                  + " is not trusted"
                  + (ca == null
                      ? ": if it is a private one, get it from the operator, and add --ca FILE."
                      : " by " + ca + ": ask the operator for the right file for --ca.");
          default ->
              "TLS with " + server + " has failed (" + root.getMessage() + "): check the port.";
        };
    return new Failure(Printable.of(why)).worthTelling();
  }

  private static Throwable rootOf(Throwable failure) {
    Throwable cause = failure.getCause();
    return cause == null ? failure : rootOf(cause);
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
