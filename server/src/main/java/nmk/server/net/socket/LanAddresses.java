package nmk.server.net.socket;

import java.net.Inet4Address;
import java.net.Inet6Address;
import java.net.InetAddress;
import java.net.NetworkInterface;
import java.net.SocketException;
import java.util.ArrayList;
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

  /** Private IPv4 addresses, other IPv4 ones, IPv6, and last those that hold on one link only. */
  public static final Comparator<InetAddress> LIKELIEST_FIRST =
      Comparator.comparingInt(LanAddresses::rank);

  private LanAddresses() {}

  /** The likeliest first. There is one for each interface, and none if there is no network. */
  public static List<InetAddress> find() throws SocketException {
    List<NetworkInterface> links = new ArrayList<>();
    for (NetworkInterface link : NetworkInterface.networkInterfaces().toList()) {
      if (link.isUp() && !link.isLoopback() && best(link).isPresent()) {
        links.add(link);
      }
    }
    List<NetworkInterface> real =
        links.stream().filter(link -> !VIRTUAL.matcher(link.getDisplayName()).matches()).toList();
    return (real.isEmpty() ? links : real)
        .stream().flatMap(link -> best(link).stream()).sorted(LIKELIEST_FIRST).toList();
  }

  /** An IPv6 link-local address would need the other machine's own name for its interface. */
  private static Optional<InetAddress> best(NetworkInterface link) {
    return link.inetAddresses()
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
