package nmk.server.cli.play;

import java.io.IOException;
import java.util.List;
import java.util.stream.Collectors;
import nmk.client.Address;
import nmk.client.Console;
import nmk.client.Failure;
import nmk.client.Registrar;
import nmk.server.cli.options.CaOption;
import nmk.server.cli.options.ScreenOptions;
import nmk.server.cli.serve.HomeServer;
import nmk.server.net.discovery.Finder;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Which server's names and ratings a command is about. */
final class ClubOptions {
  interface Errand {
    void run(Registrar registrar) throws Failure, IOException, InterruptedException;
  }

  @Option(
      names = "--server",
      paramLabel = "[tls://]HOST[:PORT]",
      description = "The server that keeps the names and the ratings.")
  private @Nullable Address server;

  @Mixin private final CaOption ca = new CaOption();
  @Mixin private final ScreenOptions screen = new ScreenOptions();

  /** On the server that is named, or else the one on the LAN, or else this machine's. */
  void run(Errand errand) throws Failure, IOException, InterruptedException {
    Address named = ca.applyTo(server);
    runOn(named == null ? discover() : named, errand);
  }

  /** For what must go to no other machine unless the person says so. */
  void runWithoutSearching(Errand errand) throws Failure, IOException, InterruptedException {
    runOn(ca.applyTo(server), errand);
  }

  private void runOn(@Nullable Address address, Errand errand)
      throws Failure, IOException, InterruptedException {
    if (address == null) {
      try (HomeServer home = new HomeServer()) {
        runOn(home.venue().server(), errand);
      }
      return;
    }
    try (Console console = screen.open();
        Registrar registrar = new Registrar(console, address, ConsoleOptions.seats().keys())) {
      errand.run(registrar);
    }
  }

  private static @Nullable Address discover() throws Failure {
    List<Address> servers;
    try {
      servers =
          Finder.find().stream()
              .map(found -> Address.of(found.getAddress(), found.getPort()))
              .toList();
    } catch (IOException noMulticast) {
      return null;
    }
    if (servers.size() > 1) {
      throw new Failure(
          "Several servers answer on this network. Choose one with "
              + servers.stream()
                  .map(each -> "--server " + each.forShell())
                  .collect(Collectors.joining(" or ")));
    }
    return servers.isEmpty() ? null : servers.getFirst();
  }
}
