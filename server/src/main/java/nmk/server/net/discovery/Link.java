package nmk.server.net.discovery;

import java.math.BigInteger;
import java.net.Inet4Address;
import java.net.Inet6Address;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.NetworkInterface;
import java.net.StandardProtocolFamily;
import java.net.UnknownHostException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import nmk.server.net.socket.Card;

/**
 * One interface and one version of IP, with all the interface's addresses. When those change it is
 * another link.
 */
record Link(int index, StandardProtocolFamily family, List<Subnet> subnets) {
  static final int MDNS_PORT = 5353;

  /** An address of this machine, and how many of its bits the neighbours share. */
  record Subnet(InetAddress own, int prefixBits) {
    boolean contains(InetAddress other) {
      byte[] ours = own.getAddress();
      byte[] theirs = other.getAddress();
      int differingBits = new BigInteger(1, ours).xor(new BigInteger(1, theirs)).bitLength();
      return ours.length == theirs.length && differingBits <= ours.length * Byte.SIZE - prefixBits;
    }
  }

  /** Those on which multicast can reach other machines, each with its interface. */
  static Map<Link, NetworkInterface> on(List<Card> cards) {
    Map<Link, NetworkInterface> links = new LinkedHashMap<>();
    for (Card card : cards) {
      if (card.multicast() && !card.pointToPoint()) {
        NetworkInterface device = card.device();
        List<Subnet> subnets =
            device.getInterfaceAddresses().stream()
                .map(each -> new Subnet(each.getAddress(), each.getNetworkPrefixLength()))
                .toList();
        for (Subnet subnet : subnets) {
          links.put(new Link(device.getIndex(), familyOf(subnet.own()), subnets), device);
        }
      }
    }
    return links;
  }

  private static StandardProtocolFamily familyOf(InetAddress address) {
    return address instanceof Inet4Address
        ? StandardProtocolFamily.INET
        : StandardProtocolFamily.INET6;
  }

  InetSocketAddress group() throws UnknownHostException {
    String group = family == StandardProtocolFamily.INET ? "224.0.0.251" : "ff02::fb";
    return new InetSocketAddress(scoped(InetAddress.getByName(group)), MDNS_PORT);
  }

  List<InetAddress> addresses() {
    return subnets.stream().map(Subnet::own).toList();
  }

  /** Whether that is a machine on this link, this one included. */
  boolean reaches(InetAddress address) {
    if (address instanceof Inet6Address six && six.isLinkLocalAddress()) {
      return six.getScopeId() == index;
    }
    return subnets.stream().anyMatch(subnet -> subnet.contains(address));
  }

  /** Every link has the same IPv6 link-local range, so such an address must say which is meant. */
  InetAddress scoped(InetAddress address) {
    if (address instanceof Inet4Address
        || !(address.isLinkLocalAddress() || address.isMCLinkLocal())) {
      return address;
    }
    try {
      return Inet6Address.getByAddress(null, address.getAddress(), index);
    } catch (UnknownHostException wrongLength) {
      throw new AssertionError(wrongLength);
    }
  }
}
