package nmk.client;

import java.util.ArrayList;
import java.util.List;

/**
 * A server, as one console plays on it.
 *
 * @param addresses where the other player can reach it
 */
public record Venue(Address server, List<Address> addresses, Kind kind) {
  public enum Kind {
    /** It ends with this console, and its games with it. */
    FLEETING,
    /** This console started it, and {@code host} can start it again. */
    HOSTED,
    REMOTE
  }

  public static Venue remote(Address server) {
    return new Venue(server, List.of(server), Kind.REMOTE);
  }

  List<String> invitation(String room) {
    List<String> lines =
        new ArrayList<>(List.of("Room " + room + " is open. The other player types:"));
    for (Address address : addresses) {
      lines.add(
          (lines.size() == 1 ? "     " : "  or ")
              + "./nmk join "
              + address.forShell()
              + " "
              + room);
    }
    Address first = addresses.get(0);
    lines.add("  or telnet " + first.host() + " " + first.port() + ", and then: join " + room);
    return lines;
  }
}
