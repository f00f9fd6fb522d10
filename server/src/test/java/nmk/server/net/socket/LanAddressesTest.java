package nmk.server.net.socket;

import static org.assertj.core.api.Assertions.assertThat;

import java.net.InetAddress;
import java.net.NetworkInterface;
import java.net.SocketException;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class LanAddressesTest {
  private static Card card(String name, String... addresses) throws SocketException {
    return new Card(
        NetworkInterface.getByInetAddress(InetAddress.getLoopbackAddress()),
        name,
        Stream.of(addresses).map(InetAddress::ofLiteral).toList(),
        /* pointToPoint= */ name.startsWith("ppp"),
        /* multicast= */ true);
  }

  private static Stream<String> ranked(String route, Card... cards) {
    return LanAddresses.among(
            List.of(cards), Optional.ofNullable(route).map(InetAddress::ofLiteral))
        .stream()
        .map(InetAddress::getHostAddress);
  }

  @Test
  void theDefaultRoutesInterfaceComesFirstEvenWithAPublicAddress() throws Exception {
    assertThat(ranked("192.0.2.7", card("en5", "10.0.0.1"), card("en0", "192.0.2.7")))
        .containsExactly("192.0.2.7", "10.0.0.1");
  }

  @Test
  void aDefaultRouteOverIpv6ChoosesTheInterfaceButNotItsAddress() throws Exception {
    assertThat(ranked("fd00::7", card("en5", "10.0.0.1"), card("en0", "fd00::7", "10.1.0.7")))
        .containsExactly("10.1.0.7", "10.0.0.1");
  }

  @Test
  void aMacsBridgeComesLastEvenWithoutADefaultRoute() throws Exception {
    assertThat(ranked(null, card("bridge100", "192.168.64.1"), card("en0", "10.1.0.7")))
        .containsExactly("10.1.0.7", "192.168.64.1");
  }

  @Test
  void aVpnIsLeftOutThoughItHoldsTheDefaultRoute() throws Exception {
    for (String vpn : List.of("utun3", "ppp0")) {
      assertThat(ranked("10.8.0.2", card(vpn, "10.8.0.2"), card("en0", "10.1.0.7")))
          .containsExactly("10.1.0.7");
    }
  }

  @Test
  void whereAllInterfacesAreVirtualTheDefaultRouteStillDecides() throws Exception {
    assertThat(
            ranked(
                "10.1.0.7",
                card("Hyper-V Virtual Ethernet Adapter", "172.20.0.1"),
                card("Hyper-V Virtual Ethernet Adapter #2", "10.1.0.7"),
                card("Ethernet", "fe80::1")))
        .containsExactly("10.1.0.7", "172.20.0.1");
  }
}
