package nmk.server.net.socket;

import java.io.IOException;
import java.net.InetSocketAddress;
import java.net.Socket;

/** The address is good, but not with this port: another program has it, or the system keeps it. */
public final class PortUnavailableException extends IOException {
  private static final long serialVersionUID = 1;

  private PortUnavailableException(Throwable cause) {
    super(cause.getMessage(), cause);
  }

  /**
   * Tells a bad port from a bad address by trying the address with any port. Java has one class for
   * both failures, and their text is in the system's language.
   */
  public static IOException ifThePortIsToBlame(InetSocketAddress address, Throwable failure) {
    try (Socket probe = new Socket()) {
      probe.bind(new InetSocketAddress(address.getAddress(), 0));
      return new PortUnavailableException(failure);
    } catch (IOException _) {
      return new IOException(failure.getMessage(), failure);
    }
  }
}
