package nmk.client;

import java.util.ArrayList;
import java.util.List;
import nmk.protocol.text.Style;

/**
 * A server, as one console plays on it.
 *
 * @param addresses where the other player can reach it
 * @param pages where a browser can, if that is known
 */
public record Venue(Address server, List<Address> addresses, List<String> pages, Kind kind) {
  public enum Kind {
    /** It ends with this console, and its games with it. */
    FLEETING,
    /** This console started it, and {@code host} can start it again. */
    HOSTED,
    REMOTE
  }

  public static Venue remote(Address server) {
    return new Venue(server, List.of(server), List.of(), Kind.REMOTE);
  }

  List<String> invitation(String room, Style style) {
    List<String> lines = new ArrayList<>();
    if (style.marks() && !pages.isEmpty()) {
      lines.addAll(QrCode.draw(pages.get(0) + "#" + room, style.colour()));
    }
    lines.add("Room " + room + " is open. The other player types:");
    for (Address address : addresses) {
      lines.add(
          (address.equals(addresses.get(0)) ? "     " : "  or ")
              + "./nmk join "
              + address.forShell()
              + " "
              + room);
    }
    Address first = addresses.get(0);
    lines.add("  or telnet " + first.host() + " " + first.port() + ", and then: join " + room);
    pages.forEach(page -> lines.add("  or, in a browser: " + page + "#" + room));
    return lines;
  }
}
