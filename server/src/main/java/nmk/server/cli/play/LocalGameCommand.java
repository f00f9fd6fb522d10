package nmk.server.cli.play;

import java.util.List;
import nmk.client.Address;
import nmk.client.Venue;
import nmk.protocol.message.Request;
import nmk.server.cli.serve.HomeServer;
import nmk.server.cli.serve.Server;
import nmk.server.net.socket.Transport;

/** A game at this keyboard. Its own server listens on loopback, for this console alone. */
public abstract class LocalGameCommand extends RoomCommand {
  @Override
  void playOnOwnServer(Request.Create create) throws Exception {
    if (create.settings().isRated()) {
      try (HomeServer home = new HomeServer()) {
        play(home.venue(), create);
      }
      return;
    }
    try (Server server = new Server(Transport.PORTABLE)) {
      Address address = server.openPrivately();
      play(new Venue(address, List.of(address), List.of(), Venue.Kind.FLEETING), create);
    }
  }
}
