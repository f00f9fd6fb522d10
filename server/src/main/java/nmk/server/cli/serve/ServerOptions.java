package nmk.server.cli.serve;

import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import nmk.client.Address;
import nmk.client.Failure;
import nmk.client.Program;
import nmk.client.Venue;
import nmk.protocol.json.Codec;
import nmk.server.cli.options.OptionChecks;
import nmk.server.limits.Limits;
import nmk.server.net.socket.Descriptors;
import nmk.server.net.socket.PortUnavailableException;
import nmk.server.net.tls.Handshakes;
import nmk.server.net.web.HostNames;
import nmk.server.store.Stores;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Where a server listens, and where it keeps its games. */
public final class ServerOptions {
  private static final int FIRST_UNPRIVILEGED_PORT = 1024;
  private static final int LAST_PORT = 65535;

  @Option(
      names = "--bind",
      paramLabel = "ADDRESS",
      description = "The address to listen on (default: all).")
  private @Nullable InetAddress bind;

  @Option(
      names = "--port",
      paramLabel = "PORT",
      description = "The port to listen on (default: 7333).")
  private int port = Codec.DEFAULT_PORT;

  @Option(
      names = "--web-port",
      paramLabel = "PORT",
      description =
          "The port of the browser page (default: the next after --port). 0 turns it off.")
  private @Nullable Integer webPort;

  @Mixin private final AllowHostOption hostNames = new AllowHostOption();
  @Mixin private final StoreOptions store = new StoreOptions();
  @Mixin private final LimitOptions limits = new LimitOptions();
  @Mixin private final HandshakeOptions handshakes = new HandshakeOptions();

  /** The usual port and store, with no page, and out of every other machine's reach. */
  static ServerOptions onLoopback() {
    ServerOptions options = new ServerOptions();
    options.bind = InetAddress.getLoopbackAddress();
    options.webPort = 0;
    return options;
  }

  /** The server that has been started with these options, as this process's console sees it. */
  public Venue venue(Server server, InetSocketAddress listening) {
    InetAddress bound = listening.getAddress();
    InetAddress own = bound.isAnyLocalAddress() ? InetAddress.getLoopbackAddress() : bound;
    return new Venue(
        Address.of(own, listening.getPort()),
        server.reach(listening),
        server.pages(),
        isDurable() ? Venue.Kind.HOSTED : Venue.Kind.FLEETING);
  }

  public boolean asksForHandshakes() {
    return handshakes.areGiven();
  }

  public boolean isDurable() {
    return store.isDurable();
  }

  /** Takes the first free one of {@code ports} ports from the chosen one, and opens the server. */
  public InetSocketAddress start(Server server, RoomDefaults defaults, int ports) throws Failure {
    return startAt(
        server,
        defaults,
        new InetSocketAddress(bind, OptionChecks.within("--port", port, 0, LAST_PORT)),
        ports,
        "stop the program that holds it, or choose another with --port.");
  }

  /** Starts where an earlier server was, unless {@code --bind} says otherwise. */
  public InetSocketAddress restart(Server server, RoomDefaults defaults, int earlierPort)
      throws Failure {
    return startAt(
        server,
        defaults,
        new InetSocketAddress(bind, earlierPort),
        1,
        "your game needs it, so stop the program that holds it, which may be your earlier "
            + Program.command()
            + " host.");
  }

  private InetSocketAddress startAt(
      Server server, RoomDefaults defaults, InetSocketAddress first, int ports, String ifInUse)
      throws Failure {
    Limits checked = limits.limits();
    Stores.Retention retention = limits.retention();
    Handshakes chosen = handshakes.chosen();
    HostNames names = hostNames.names(first, chosen);
    server.use(chosen);
    server.keepWithin(Descriptors.ofThisProcess());
    InetSocketAddress listening = listen(server, first, ports, ifInUse);
    var opener = store.opener(listening, retention, chosen);
    SlowStartNotice.around(() -> server.open(defaults, checked, opener));
    servePage(server, listening.getPort(), names);
    server.announce(listening);
    return listening;
  }

  /** The game matters more than the page, unless the operator has asked for that very port. */
  private void servePage(Server server, int gamePort, HostNames names) throws Failure {
    int wanted =
        webPort != null
            ? OptionChecks.within("--web-port", webPort, 0, LAST_PORT)
            : (gamePort + 1) % (LAST_PORT + 1);
    try {
      if (wanted != 0) {
        server.servePage(new InetSocketAddress(bind, wanted), names);
      }
    } catch (IOException e) {
      String trouble = "Port " + wanted + " cannot serve the page (" + e.getMessage() + ")";
      if (webPort != null) {
        throw new Failure(trouble + ": choose another with --web-port, or 0 for none.");
      }
      System.err.println(trouble + ". The game runs without it; --web-port chooses another.");
    }
  }

  private static InetSocketAddress listen(
      Server server, InetSocketAddress first, int ports, String ifInUse) throws Failure {
    for (int port = first.getPort(); port < first.getPort() + ports && port <= LAST_PORT; port++) {
      try {
        return server.listen(new InetSocketAddress(first.getAddress(), port));
      } catch (PortUnavailableException _) {
        // The next may be free.
      } catch (IOException e) {
        throw new Failure(
            "The server cannot listen there (" + e.getMessage() + "): check --bind and --port.");
      }
    }
    String or = first.getPort() < FIRST_UNPRIVILEGED_PORT ? ", or only root may take it" : "";
    throw new Failure("Port " + first.getPort() + " is in use" + or + ": " + ifInUse);
  }
}
