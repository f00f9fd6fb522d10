package nmk.client;

import io.netty.util.NetUtil;
import java.util.ArrayList;
import java.util.List;
import nmk.protocol.board.Style;
import nmk.protocol.message.Printable;
import nmk.protocol.message.RoomCodes;

/** What a host or an organizer tells the others, so that they can join. */
record Invitation(Venue venue, String room, Style style) {
  List<String> lines(String title) {
    String purpose = style.isForAPerson() ? " for " + title : "";
    List<String> lines =
        waysIn("Room " + room + " is open" + purpose + ". The other player types:");
    lines.addAll(0, qrCode(lines.size()));
    return lines;
  }

  List<String> toTournament(String terms) {
    List<String> lines = waysIn("Tournament " + room + " is " + terms + ". To enter, type:");
    venue.pages().stream()
        .limit(1)
        .forEach(page -> lines.add("For the projector: " + page + "#" + room + "/projector"));
    lines.addAll(0, qrCode(lines.size()));
    return lines;
  }

  private List<String> waysIn(String heading) {
    List<String> lines = new ArrayList<>(List.of(heading));
    String ca = venue.server().tls() == null ? null : venue.server().tls().ca();
    Address first = venue.addresses().getFirst();
    for (Address address : venue.addresses()) {
      lines.add(
          (address.equals(first) ? "     " : "  or ")
              + (Program.command() + " join " + address.forShell() + " " + room)
              + (ca == null ? "" : " --ca FILE"));
    }
    // Neither Windows nor macOS comes with telnet. One has a browser, and the other nc as well.
    // With a tournament's longer code, that line would wrap and push the QR code out of 80x24.
    boolean tournament = RoomCodes.isTournament(room);
    boolean alsoNc = style.isForAPerson() && first.tls() == null && !tournament;
    String nc = alsoNc ? " (or nc in place of telnet)" : "";
    String typed = (tournament ? "name YOURS, and " : "") + "join " + room;
    lines.add("  or " + bareClient(first, ca != null) + nc + ", and then: " + typed);
    if (ca != null) {
      lines.add("FILE is their copy of " + Printable.of(ca) + ".");
    }
    venue.pages().forEach(page -> lines.add("  or, in a browser: " + page + "#" + room));
    return lines;
  }

  /** It is left out if it would not be whole, or if no phone can follow it. */
  List<String> qrCode(int otherLines) {
    if (!style.isTerminal()
        || venue.pages().isEmpty()
        || venue.addresses().getFirst().isLoopback()) {
      return List.of();
    }
    List<String> code = QrCode.draw(venue.pages().getFirst() + "#" + room, style.colour());
    // Under the invitation go the line that says that we wait, and the one that is typed into.
    return code.size() + otherLines + 2 <= style.height() ? code : List.of();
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
        + Address.quoted(address.hostAndPort());
  }
}
