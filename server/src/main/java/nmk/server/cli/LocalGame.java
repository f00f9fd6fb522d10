package nmk.server.cli;

import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.List;
import nmk.client.Address;
import nmk.client.Venue;
import nmk.protocol.message.Request;
import nmk.protocol.message.Size;
import nmk.server.net.Transport;
import nmk.server.room.Limits;
import nmk.server.store.MemoryStore;

/** A game at this keyboard. Its own server listens on loopback, for this console alone. */
abstract class LocalGame extends RoomCommand {
  @Override
  void playOnOwnServer(Request.Create create) throws Exception {
    try (Server server = new Server(Transport.PORTABLE)) {
      InetAddress loopback = InetAddress.getLoopbackAddress();
      Address address =
          Address.of(loopback, server.listen(new InetSocketAddress(loopback, 0)).getPort());
      server.open(Size.TIC_TAC_TOE, Limits.LOCAL, thread -> new MemoryStore());
      play(new Venue(address, List.of(address), List.of(), Venue.Kind.FLEETING), create);
    }
  }
}
