package nmk.server.cli.study;

import java.io.IOException;
import java.util.List;
import java.util.function.Consumer;
import nmk.client.Address;
import nmk.client.Console;
import nmk.client.DataDirectory;
import nmk.client.Failure;
import nmk.client.SavedNotation;
import nmk.client.SavedSeats;
import nmk.client.Venue;
import nmk.client.Visit;
import nmk.client.screen.Screen;
import nmk.protocol.text.Dialogue;
import nmk.server.cli.serve.Server;
import nmk.server.net.socket.Transport;
import picocli.CommandLine.Option;

/** A console at this keyboard, with a server of its own on loopback. */
final class StudyConsole {
  @Option(names = "--plain", description = "Only scrolling text: no labels, marks or colour.")
  private boolean plain;

  void run(Consumer<Dialogue> beginning) throws IOException, Failure, InterruptedException {
    try (Server server = new Server(Transport.PORTABLE)) {
      Address address = server.openPrivately();
      Venue venue = new Venue(address, List.of(address), List.of(), Venue.Kind.FLEETING);
      Screen screen = Screen.open(plain, /* shared= */ false, SavedNotation.current(plain));
      try (Console console = new Console(screen, /* trace= */ false, System::nanoTime)) {
        new Visit(console, venue, new SavedSeats(DataDirectory.path().resolve("seats")), beginning)
            .run();
      }
    }
  }
}
