package nmk.server.cli;

import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.List;
import java.util.function.Consumer;
import nmk.client.Address;
import nmk.protocol.message.Size;
import nmk.protocol.text.Dialogue;
import nmk.server.net.Transport;

/** A game at this keyboard. Its own server listens on loopback, for this console alone. */
abstract class LocalGame extends RoomCommand {
  @Override
  void playOnOwnServer(Size size, Consumer<Dialogue> entrance) throws Exception {
    try (Server server = new Server(size, Transport.PORTABLE, Server.MAX_CONNECTIONS, 1)) {
      InetAddress loopback = InetAddress.getLoopbackAddress();
      Address address =
          Address.of(loopback, server.listen(new InetSocketAddress(loopback, 0)).getPort());
      console.play(address, List.of(address), entrance);
    }
  }
}
