package nmk.server.cli.play;

import java.io.IOException;
import java.net.InetSocketAddress;
import java.net.SocketException;
import java.util.List;
import java.util.concurrent.Callable;
import nmk.client.Address;
import nmk.client.Console;
import nmk.client.Failure;
import nmk.client.Guest;
import nmk.protocol.message.RoomCodes;
import nmk.server.cli.options.CaOption;
import nmk.server.net.discovery.Finder;
import nmk.server.net.socket.LanAddresses;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

/** The commands that go into somebody else's room. */
public abstract class GuestCommand implements Callable<Integer> {
  @Command(
      name = "join",
      description = "Joins a room: the one named, the only open one, or one from a list.")
  public static final class Join extends GuestCommand {}

  @Command(name = "watch", description = "Follows a game.")
  public static final class Watch extends GuestCommand {}

  @Mixin private final ConsoleOptions console = new ConsoleOptions();

  @Parameters(
      index = "0",
      arity = "0..1",
      paramLabel = "[tls://]HOST[:PORT]",
      description = "The server (default: found on the LAN).")
  private @Nullable Address server;

  @Mixin private final CaOption ca = new CaOption();

  @Parameters(index = "1", arity = "0..1", paramLabel = "ROOM", description = "The room's code.")
  private @Nullable String room;

  @Override
  public Integer call() throws Exception {
    if (room == null && server != null && RoomCodes.looksLikeOne(server.forShell())) {
      room = server.host();
      server = null;
    }
    server = ca.applyTo(server);
    String name = console.name();
    try (Console open = console.open()) {
      new Guest(open, ConsoleOptions.seats(), this instanceof Watch, name)
          .visit(server, room, this::discover);
    }
    return 0;
  }

  private List<Address> discover() throws Failure {
    List<InetSocketAddress> servers;
    try {
      servers = Finder.find();
    } catch (IOException _) {
      throw notFound(
          isOffline()
              ? "This machine is on no network: connect it, or"
              : "Multicast is blocked here, so no server can be found:");
    }
    if (servers.isEmpty()) {
      throw notFound("No server answered on this network, which may block multicast:");
    }
    return servers.stream().map(found -> Address.of(found.getAddress(), found.getPort())).toList();
  }

  private static boolean isOffline() {
    try {
      return LanAddresses.find().isEmpty();
    } catch (SocketException noInterfaces) {
      return true;
    }
  }

  private Failure notFound(String why) {
    String command = this instanceof Watch ? "watch" : "join";
    return new Failure(
        why + " type the address that the host shows, as ./nmk " + command + " HOST[:PORT]");
  }
}
