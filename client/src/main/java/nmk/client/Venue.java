package nmk.client;

import io.netty.util.NetUtil;
import java.util.ArrayList;
import java.util.List;
import nmk.protocol.message.Printable;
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
      lines.addAll(QrCode.draw(pages.getFirst() + "#" + room, style.colour()));
    }
    String ca = server.tls() == null ? null : server.tls().ca();
    lines.add("Room " + room + " is open. The other player types:");
    for (Address address : addresses) {
      lines.add(
          (address.equals(addresses.getFirst()) ? "     " : "  or ")
              + "./nmk join "
              + address.forShell()
              + " "
              + room
              + (ca == null ? "" : " --ca FILE"));
    }
    lines.add("  or " + bareClient(addresses.getFirst(), ca != null) + ", and then: join " + room);
    if (ca != null) {
      lines.add("FILE is their copy of " + Printable.of(ca) + ".");
    }
    pages.forEach(page -> lines.add("  or, in a browser: " + page + "#" + room));
    return lines;
  }

  private static String bareClient(Address address, boolean privateCa) {
    if (address.tls() == null) {
      return "telnet " + address.host() + " " + address.port();
    }
    boolean numeric = NetUtil.createByteArrayFromIpAddressString(address.host()) != null;
    // Left to itself, s_client goes on whatever the certificate says.
    return "openssl s_client -quiet -verify_return_error "
        + (privateCa ? "-CAfile FILE " : "")
        + (numeric ? "-verify_ip " : "-verify_hostname ")
        + address.host()
        + " -connect "
        + (address.host().contains(":")
            ? "'" + address.hostAndPort() + "'"
            : address.hostAndPort());
  }
}
