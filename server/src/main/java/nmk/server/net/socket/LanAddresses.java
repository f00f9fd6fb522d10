package nmk.server.net.socket;

import java.net.Inet4Address;
import java.net.Inet6Address;
import java.net.InetAddress;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/** The addresses at which another machine can reach this one. */
public final class LanAddresses {
  /** Interfaces that lead to containers, virtual machines or a VPN rather than to the room. */
  private static final Pattern VIRTUAL =
      Pattern.compile(
          "(?i).*(docker|virbr|br-|podman|cni|lx[cd]br|vbox|vmnet|virtual|vethernet"
              + "|tun|tap|wg\\d|tailscale|awdl|llw).*");

  /** Mostly a virtual machine's. It is still offered, since Internet Sharing has the same name. */
  private static final Pattern MAC_BRIDGE = Pattern.compile("bridge1\\d\\d");

  /** Private IPv4 addresses, other IPv4 ones, IPv6, and last those that hold on one link only. */
  public static final Comparator<InetAddress> LIKELIEST_FIRST =
      Comparator.comparingInt(LanAddresses::rank);

  private LanAddresses() {}

  /** The likeliest first. There is one for each interface, and none if there is no network. */
  public static List<InetAddress> find() {
    return among(Cards.OF_THIS_MACHINE.recent(), DefaultRoute.source());
  }

  /** A VPN may hold the default route, so that decides only among the interfaces that are left. */
  static List<InetAddress> among(List<Card> cards, Optional<InetAddress> defaultRoute) {
    List<Card> usable = cards.stream().filter(card -> best(card).isPresent()).toList();
    List<Card> real =
        usable.stream()
            .filter(card -> !card.pointToPoint() && !VIRTUAL.matcher(card.name()).matches())
            .toList();
    Comparator<Card> order =
        Comparator.comparing(
                (Card card) -> defaultRoute.filter(card.addresses()::contains).isEmpty())
            .thenComparing(card -> MAC_BRIDGE.matcher(card.name()).matches())
            .thenComparing(card -> best(card).orElseThrow(), LIKELIEST_FIRST);
    return (real.isEmpty() ? usable : real)
        .stream().sorted(order).map(card -> best(card).orElseThrow()).toList();
  }

  /** An IPv6 link-local address would need the other machine's own name for its interface. */
  private static Optional<InetAddress> best(Card card) {
    return card.addresses().stream()
        .filter(address -> address instanceof Inet4Address || !address.isLinkLocalAddress())
        .min(LIKELIEST_FIRST);
  }

  private static int rank(InetAddress address) {
    if (address.isLinkLocalAddress()) {
      return 3;
    }
    return address instanceof Inet6Address ? 2 : address.isSiteLocalAddress() ? 0 : 1;
  }
}
