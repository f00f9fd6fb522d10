package nmk.server.cli;

import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.SocketException;
import java.util.List;
import nmk.client.Address;
import nmk.server.net.LanAddresses;

/** The addresses to give another player. */
final class Reach {
  private Reach() {}

  static List<Address> of(InetSocketAddress listening) throws SocketException {
    List<InetAddress> hosts =
        listening.getAddress().isAnyLocalAddress()
            ? LanAddresses.find()
            : List.of(listening.getAddress());
    return (hosts.isEmpty() ? List.of(InetAddress.getLoopbackAddress()) : hosts)
        .stream().map(host -> Address.of(host, listening.getPort())).toList();
  }
}
