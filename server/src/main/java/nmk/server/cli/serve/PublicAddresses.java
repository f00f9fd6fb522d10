package nmk.server.cli.serve;

import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.List;
import nmk.client.Address;
import nmk.server.net.socket.LanAddresses;
import nmk.server.net.tls.Credentials;
import nmk.server.net.tls.Handshakes;

/** The addresses to give another player. */
final class PublicAddresses {
  private PublicAddresses() {}

  /** With TLS, only the hosts that the certificate names are of use. */
  static List<Address> of(InetSocketAddress listening, Handshakes handshakes) {
    Credentials tls = handshakes.tls();
    if (tls == null) {
      return of(listening);
    }
    List<Address> named =
        tls.hosts().stream().map(host -> new Address(host, listening.getPort())).toList();
    return (named.isEmpty() ? of(listening) : named).stream().map(Address::overTls).toList();
  }

  static List<Address> of(InetSocketAddress listening) {
    List<InetAddress> hosts =
        listening.getAddress().isAnyLocalAddress()
            ? LanAddresses.find()
            : List.of(listening.getAddress());
    return (hosts.isEmpty() ? List.of(InetAddress.getLoopbackAddress()) : hosts)
        .stream().map(host -> Address.of(host, listening.getPort())).toList();
  }
}
