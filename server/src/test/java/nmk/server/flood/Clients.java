package nmk.server.flood;

import java.io.IOException;
import java.net.InetSocketAddress;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.channels.SelectionKey;
import java.nio.channels.Selector;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.IntFunction;

/** All the connections of a flood, served by the caller's thread alone. */
final class Clients implements AutoCloseable {
  private static final Duration SET_UP_LIMIT = Duration.ofSeconds(30);
  private static final int QUIET_MILLIS = 100;

  /** Few enough that each may hold one of the largest rooms. */
  private static final int CONNECTIONS_AN_ADDRESS = 10;

  private final ServerProcess server;
  private final Selector selector = Selector.open();
  private final List<Client> all = new ArrayList<>();
  private final ByteBuffer input =
      ByteBuffer.allocateDirect(256 << 10).order(ByteOrder.nativeOrder());
  private Duration floodLimit = Duration.ofSeconds(10);

  Clients(ServerProcess server) throws IOException {
    this.server = server;
  }

  /** From the ordinary players' address, as in a classroom. */
  Group connect(int count) throws IOException {
    return open(count, i -> "127.0.0.1", server.gamePort(), Framing.LINES);
  }

  Group connectWebSockets(int count) throws IOException {
    return open(count, i -> "127.0.0.1", server.webPort(), Framing.WEB_SOCKET);
  }

  Group connectFromManyAddresses(int count) throws IOException {
    IntFunction<String> source = i -> "127.0.0." + (2 + i / CONNECTIONS_AN_ADDRESS);
    return open(count, source, server.gamePort(), Framing.LINES);
  }

  private Group open(int count, IntFunction<String> source, InetSocketAddress to, Framing framing)
      throws IOException {
    ByteBuffer lastRequest = framing.encode(1, Client.LAST_REQUEST);
    List<Client> members = new ArrayList<>();
    for (int i = 0; i < count; i++) {
      Client.Route route = new Client.Route(new InetSocketAddress(source.apply(i), 0), to, framing);
      Client client = new Client(selector, route, lastRequest);
      members.add(client);
      all.add(client);
    }
    return new Group(this, framing, members).ask(Requests.PING);
  }

  /** For a flood that would not end by itself. */
  void stopAfterSeconds(int seconds) {
    floodLimit = Duration.ofSeconds(seconds);
  }

  /** Sends what is queued, and waits for the answers. */
  void setUp() throws IOException {
    Round round = begin(/* flood= */ false);
    serve(round, SET_UP_LIMIT, /* untilQuiet= */ false);
    if (round.unfinished() > 0) {
      throw new IOException("no answer in " + SET_UP_LIMIT.toSeconds() + " s");
    }
  }

  /** Reads what the set-up has left on its way, and sends nothing. */
  void drain() throws IOException {
    serve(new Round(/* flood= */ false), SET_UP_LIMIT, /* untilQuiet= */ true);
  }

  /** Sends what is queued, and says how it was answered. */
  String flood() throws IOException {
    Round round = begin(/* flood= */ true);
    serve(round, floodLimit, /* untilQuiet= */ true);
    for (int i = 0; i < round.unfinished(); i++) {
      round.answers().count("(unfinished)");
    }
    return round.answers().summary();
  }

  private Round begin(boolean flood) {
    Round round = new Round(flood);
    all.forEach(client -> client.begin(round));
    return round;
  }

  private void serve(Round round, Duration limit, boolean untilQuiet) throws IOException {
    Consumer<SelectionKey> handler = key -> ((Client) key.attachment()).onReady(input, round);
    long start = System.nanoTime();
    boolean hearing = untilQuiet;
    while ((round.unfinished() > 0 || hearing) && System.nanoTime() - start < limit.toNanos()) {
      hearing = selector.select(handler, QUIET_MILLIS) > 0 && untilQuiet;
    }
  }

  void disconnect() throws IOException {
    // First, or each socket would stay open until the next select.
    selector.close();
    all.forEach(Client::close);
  }

  @Override
  public void close() throws IOException {
    disconnect();
  }
}
