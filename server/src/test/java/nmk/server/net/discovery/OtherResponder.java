package nmk.server.net.discovery;

import java.io.IOException;
import java.net.DatagramPacket;
import java.net.DatagramSocket;
import java.net.InetAddress;
import java.net.MulticastSocket;

/**
 * Holds the port as Avahi does. For each address that it reads, it must hear a datagram sent there.
 */
final class OtherResponder {
  private OtherResponder() {}

  static void main() throws IOException {
    try (DatagramSocket shared = new MulticastSocket(Link.MDNS_PORT);
        DatagramSocket asker = new DatagramSocket()) {
      shared.setSoTimeout(10_000);
      IO.println("bound");
      for (String address = IO.readln(); address != null; address = IO.readln()) {
        asker.send(
            new DatagramPacket(new byte[1], 1, InetAddress.ofLiteral(address), Link.MDNS_PORT));
        DatagramPacket heard = new DatagramPacket(new byte[2], 2);
        // The group's messages, which may come here too, are longer.
        while (heard.getLength() != 1) {
          shared.receive(heard);
        }
        IO.println("heard at " + address);
      }
    }
  }
}
