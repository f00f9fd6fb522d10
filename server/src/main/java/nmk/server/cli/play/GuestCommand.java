package nmk.server.cli.play;

import java.io.IOException;
import java.net.InetSocketAddress;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import nmk.client.Address;
import nmk.client.Console;
import nmk.client.Failure;
import nmk.client.Guest;
import nmk.client.PageLink;
import nmk.client.Program;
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
      description = "Joins a room: the one named, the only open one, or your pick.")
  public static final class Join extends GuestCommand {}

  @Command(name = "watch", description = "Follows a game.")
  public static final class Watch extends GuestCommand {}

  /** What is left out has to be found. */
  private record Place(@Nullable Address server, @Nullable String room) {}

  @Mixin private final ConsoleOptions console = new ConsoleOptions();

  @Parameters(
      index = "0",
      arity = "0..1",
      paramLabel = "SERVER",
      description =
          "[tls://]HOST[:PORT], or a link copied from the page (default: found on the LAN).")
  private @Nullable String where;

  @Mixin private final CaOption ca = new CaOption();

  @Parameters(index = "1", arity = "0..1", paramLabel = "ROOM", description = "The room's code.")
  private @Nullable String room;

  @Override
  public Integer call() throws Exception {
    String name = console.name();
    Place place = place();
    try (Console open = console.open()) {
      new Guest(open, ConsoleOptions.seats(), this instanceof Watch, name)
          .visit(place.server(), place.room(), this::discover);
    }
    return 0;
  }

  private Place place() throws Failure {
    String text = where;
    if (text == null || (room == null && RoomCodes.looksLikeOne(text))) {
      return new Place(ca.applyTo(null), text);
    }
    Optional<PageLink> link = PageLink.parse(text);
    if (link.isPresent()) {
      return new Place(link.get().server(ca.file()), room == null ? link.get().room() : room);
    }
    try {
      return new Place(ca.applyTo(Address.parse(text)), room);
    } catch (IllegalArgumentException e) {
      throw new Failure(
          Failure.WRONG_CALL,
          "That is neither a server nor a page's link: " + e.getMessage() + ".");
    }
  }

  private List<Address> discover() throws Failure {
    List<InetSocketAddress> servers;
    try {
      servers = Finder.find();
    } catch (IOException _) {
      throw notFound(
          LanAddresses.find().isEmpty()
              ? "This machine is on no network: connect it, or"
              : "Multicast is blocked here, so no server can be found:");
    }
    if (servers.isEmpty()) {
      throw notFound("No server answered on this network, which may block multicast:");
    }
    return servers.stream().map(found -> Address.of(found.getAddress(), found.getPort())).toList();
  }

  private Failure notFound(String why) {
    String command = this instanceof Watch ? "watch" : "join";
    return new Failure(
        why
            + " type the address that the host shows, as "
            + Program.command()
            + " "
            + command
            + " HOST[:PORT]");
  }
}
