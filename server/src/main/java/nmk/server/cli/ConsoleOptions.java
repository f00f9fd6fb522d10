package nmk.server.cli;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import nmk.client.Address;
import nmk.client.Console;
import nmk.client.Failure;
import nmk.client.Screen;
import nmk.protocol.text.Dialogue;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** How the console looks, and the one way to start it. */
final class ConsoleOptions {
  @Option(names = "--name", paramLabel = "NAME", description = "Your name in the room.")
  private @Nullable String name;

  @Option(names = "--plain", description = "No labels, marks or colour.")
  private boolean plain;

  @Option(names = "--trace", description = "Shows every line in and out on standard error.")
  private boolean trace;

  @Nullable String name() {
    return name;
  }

  /** {@code addresses} are where the other player can reach the server. */
  void play(Address server, List<Address> addresses, Consumer<Dialogue> entrance)
      throws Failure, IOException, InterruptedException {
    new Console(Screen.open(plain), server, room -> invitation(addresses, room), trace)
        .run(entrance);
  }

  private static List<String> invitation(List<Address> addresses, String room) {
    List<String> lines =
        new ArrayList<>(List.of("Room " + room + " is open. The other player types:"));
    for (Address address : addresses) {
      lines.add(
          (lines.size() == 1 ? "     " : "  or ")
              + "./nmk join "
              + address.forShell()
              + " "
              + room);
    }
    Address first = addresses.get(0);
    lines.add("  or telnet " + first.host() + " " + first.port() + ", and then: join " + room);
    return lines;
  }
}
