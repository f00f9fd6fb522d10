package nmk.server.net.socket;

import static java.util.Objects.requireNonNullElse;

import java.net.InetAddress;
import java.net.NetworkInterface;
import java.net.SocketException;
import java.util.List;
import java.util.Optional;

/** A network interface that is up and leads out of this machine, as it was when it was listed. */
public record Card(
    NetworkInterface device,
    String name,
    List<InetAddress> addresses,
    boolean pointToPoint,
    boolean multicast) {

  /** Empty if there is no network. */
  static List<Card> all() {
    try {
      return NetworkInterface.networkInterfaces().flatMap(device -> of(device).stream()).toList();
    } catch (SocketException noInterfaces) {
      return List.of();
    }
  }

  private static Optional<Card> of(NetworkInterface device) {
    List<InetAddress> addresses = device.inetAddresses().toList();
    try {
      // Each flag is a call to the system, and Windows has dozens of interfaces with no address.
      if (addresses.isEmpty() || !device.isUp() || device.isLoopback()) {
        return Optional.empty();
      }
      String name = requireNonNullElse(device.getDisplayName(), device.getName());
      return Optional.of(
          new Card(device, name, addresses, device.isPointToPoint(), device.supportsMulticast()));
    } catch (SocketException justRemoved) {
      return Optional.empty();
    }
  }
}
