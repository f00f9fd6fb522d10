package nmk.server.net.socket;

import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.ProtocolFamily;
import java.net.StandardProtocolFamily;
import java.nio.channels.DatagramChannel;
import java.util.Optional;

/** The way by which this machine reaches the rest of the world. */
final class DefaultRoute {
  private static final int DISCARD_PORT = 9;

  private DefaultRoute() {}

  /** This machine's address on it. The two that are asked for are reserved for documentation. */
  static Optional<InetAddress> source() {
    return towards(StandardProtocolFamily.INET, "203.0.113.1")
        .or(() -> towards(StandardProtocolFamily.INET6, "2001:db8::1"));
  }

  /** Java cannot read the routing table. To connect a datagram socket does, and sends nothing. */
  private static Optional<InetAddress> towards(ProtocolFamily family, String far) {
    try (DatagramChannel probe = DatagramChannel.open(family)) {
      probe.connect(new InetSocketAddress(InetAddress.ofLiteral(far), DISCARD_PORT));
      return Optional.of(((InetSocketAddress) probe.getLocalAddress()).getAddress());
    } catch (IOException | UnsupportedOperationException noRoute) {
      return Optional.empty();
    }
  }
}
