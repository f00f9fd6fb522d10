package nmk.server.cli.study;

import nmk.protocol.text.Dialogue;
import nmk.client.Address;
import nmk.server.cli.serve.Server;
import nmk.client.DataDirectory;
import picocli.CommandLine.Option;
import nmk.client.SavedSeats;
import nmk.client.screen.Screen;
import nmk.server.net.socket.Transport;
import java.io.IOException;
import nmk.client.SavedNotation;
import nmk.client.Venue;
import nmk.client.Failure;
import java.util.List;
import nmk.client.Visit;
import java.util.function.Consumer;
import nmk.client.Console;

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
