package nmk.server.cli.study;

import java.io.IOException;
import java.util.List;
import java.util.function.Consumer;
import nmk.client.Address;
import nmk.client.Console;
import nmk.client.DataDirectory;
import nmk.client.Failure;
import nmk.client.SavedSeats;
import nmk.client.Venue;
import nmk.client.Visit;
import nmk.protocol.text.Dialogue;
import nmk.server.cli.options.ScreenOptions;
import nmk.server.cli.serve.Server;
import nmk.server.net.socket.Transport;
import picocli.CommandLine.Mixin;

/** A console at this keyboard, with a server of its own on loopback. */
final class StudyConsole {
  @Mixin private final ScreenOptions screen = new ScreenOptions();

  void run(Consumer<Dialogue> beginning) throws IOException, Failure, InterruptedException {
    try (Server server = new Server(Transport.PORTABLE)) {
      Address address = server.openPrivately();
      Venue venue = new Venue(address, List.of(address), List.of(), Venue.Kind.FLEETING);
      try (Console console = screen.open()) {
        new Visit(console, venue, new SavedSeats(DataDirectory.path().resolve("seats")), beginning)
            .run();
      }
    }
  }
}
