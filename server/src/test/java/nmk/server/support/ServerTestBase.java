package nmk.server.support;

import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.util.ArrayList;
import java.util.List;
import nmk.server.cli.serve.RoomDefaults;
import nmk.server.cli.serve.Server;
import nmk.server.cli.serve.ServerOptions;
import nmk.server.net.socket.Transport;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Timeout;
import picocli.CommandLine;

/** A real server on loopback for each test. */
@Timeout(60)
public abstract class ServerTestBase {
  private final List<Wire> wires = new ArrayList<>();
  protected Server server;
  protected InetSocketAddress address;

  /** A running game of 3-3-3 between two connections, with nothing left unread. */
  public record Match(String room, Wire one, Wire two, String secondToken) {
    /** Plays the cells, given as row and column digits, in turn from {@code first}. */
    public void play(Wire first, String cells) throws IOException {
      Wire mover = first;
      for (String cell : cells.split(" ", -1)) {
        mover.move(cell.charAt(0) - '0', cell.charAt(1) - '0');
        both("{type:moved}");
        mover = mover.equals(one) ? two : one;
      }
    }

    public void both(String fields) throws IOException {
      one.expect(fields);
      two.expect(fields);
    }
  }

  @BeforeEach
  protected void startServer() throws Exception {
    start();
  }

  /** Replaces the server by one with these options of {@code serve}. */
  protected void start(String... options) throws Exception {
    start(RoomDefaults.PLAIN, options);
  }

  protected void start(RoomDefaults defaults, String... options) throws Exception {
    if (server != null) {
      server.close();
    }
    server = new Server(Transport.fastest());
    address = launch(server, defaults, options);
  }

  protected static InetSocketAddress launch(Server server, String... options) throws Exception {
    return launch(server, RoomDefaults.PLAIN, options);
  }

  private static InetSocketAddress launch(Server server, RoomDefaults defaults, String... options)
      throws Exception {
    List<String> args =
        new ArrayList<>(
            List.of("--bind", "127.0.0.1", "--port", "0", "--store", "memory", "--web-port", "0"));
    args.addAll(List.of(options));
    ServerOptions parsed = new ServerOptions();
    new CommandLine(parsed)
        .setOverwrittenOptionsAllowed(true)
        .parseArgs(args.toArray(String[]::new));
    return parsed.start(server, defaults, 1);
  }

  @AfterEach
  protected void stopServer() throws IOException {
    for (Wire wire : wires) {
      wire.close();
    }
    server.close();
  }

  protected Wire dial() throws IOException {
    return dial(address);
  }

  protected Wire dial(InetSocketAddress to) throws IOException {
    return dial(to, InetAddress.getLoopbackAddress());
  }

  protected Wire dial(InetSocketAddress to, InetAddress from) throws IOException {
    Wire wire = new Wire(new Socket(to.getAddress(), to.getPort(), from, 0));
    wires.add(wire);
    return wire;
  }

  protected Wire connect() throws IOException {
    Wire wire = dial();
    wire.expect("{type:welcome,protocol:1}");
    return wire;
  }

  /** Opens a room with these further fields, and returns its code. */
  protected String create(Wire wire, String fields) throws IOException {
    wire.send("{'type':'create'," + fields + "}");
    String room = wire.expect("{type:joined,seat:1}").get("room").getAsString();
    wire.expect("{type:state}");
    return room;
  }

  protected Match match() throws IOException {
    return match("");
  }

  protected Match match(String moreFields) throws IOException {
    return match(moreFields, connect());
  }

  protected Match match(String moreFields, Wire two) throws IOException {
    Wire one = connect();
    String room = create(one, "'opponent':'human'" + moreFields);
    two.send("{'type':'join','room':'" + room + "'}");
    Match match =
        new Match(room, one, two, two.expect("{type:joined,seat:2}").get("token").getAsString());
    match.both("{type:state,status:playing,turn:1}");
    return match;
  }
}
