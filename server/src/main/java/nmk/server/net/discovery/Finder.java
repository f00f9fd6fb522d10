package nmk.server.net.discovery;

import java.io.IOException;
import java.net.InetSocketAddress;
import java.nio.channels.SelectionKey;
import java.nio.channels.Selector;
import java.nio.channels.SocketChannel;
import java.nio.channels.UnsupportedAddressTypeException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BinaryOperator;
import java.util.stream.Stream;
import nmk.server.net.discovery.Advert.Lead;
import nmk.server.net.socket.LanAddresses;

/** Asks the LAN for servers, and tries the addresses that they give. */
public final class Finder {
  private static final int PATIENCE_MILLIS = 1500;
  private static final int ASK_AGAIN_MILLIS = 300;

  /** For the other servers, once one is found. An answer may be held back for 120 ms. */
  private static final int STRAGGLER_MILLIS = 150;

  /** Each costs a connection. A class in which 100 people host gives about 300. */
  private static final int MAX_LEADS = 512;

  private static final Message QUERY = new Message(0, false, List.of(Advert.WHO_SERVES), List.of());

  /** A total order, so that a server is known by the same address each time. */
  private static final Comparator<InetSocketAddress> BEST_FIRST =
      Comparator.comparing(InetSocketAddress::getAddress, LanAddresses.LIKELIEST_FIRST)
          .thenComparing(InetSocketAddress::getHostString)
          .thenComparingInt(InetSocketAddress::getPort);

  private final Selector selector;
  private final Set<Link> links = new HashSet<>();
  private final List<LinkSocket> sockets = new ArrayList<>();
  private final Set<Lead> tried = new HashSet<>();
  private final Map<String, InetSocketAddress> found = new HashMap<>();
  private long deadline = Millis.now() + PATIENCE_MILLIS;
  private boolean asked;
  private IOException obstacle = new IOException("this machine is on no network with multicast");

  private Finder(Selector selector) {
    this.selector = selector;
  }

  /**
   * One address for each server, this machine's own too, that has just accepted a connection.
   *
   * @throws IOException if the question could not be sent on any link
   */
  public static List<InetSocketAddress> find() throws IOException {
    try (Selector selector = Selector.open()) {
      try {
        return new Finder(selector).search();
      } finally {
        for (SelectionKey key : selector.keys()) {
          key.channel().close();
        }
      }
    }
  }

  private List<InetSocketAddress> search() throws IOException {
    long nextQuery = Millis.now();
    while (Millis.now() < deadline) {
      if (Millis.now() >= nextQuery) {
        openNewLinks();
        sockets.forEach(this::ask);
        nextQuery = Millis.now() + ASK_AGAIN_MILLIS;
      }
      Millis.selectUntil(Math.min(nextQuery, deadline), selector);
    }
    if (!asked && found.isEmpty()) {
      throw obstacle;
    }
    return found.values().stream().distinct().sorted(BEST_FIRST).toList();
  }

  /** A cable that has just been plugged in takes a moment to come up. */
  private void openNewLinks() throws IOException {
    for (Link link : Link.all()) {
      if (links.add(link)) {
        // Replies to a port of our own come at once, but a firewall may let in only the group's.
        open(link, 0);
        open(link, Link.MDNS_PORT);
      }
    }
  }

  private void open(Link link, int port) {
    try {
      LinkSocket socket = new LinkSocket(link, port);
      socket.listen(selector, (message, sender) -> follow(Advert.leadsIn(message, link)));
      sockets.add(socket);
    } catch (IOException e) {
      obstacle = e;
    }
  }

  private void ask(LinkSocket socket) {
    try {
      socket.multicast(QUERY);
      asked = true;
    } catch (IOException e) {
      obstacle = e;
    }
  }

  private void follow(Stream<Lead> leads) {
    leads.takeWhile(lead -> tried.size() < MAX_LEADS).filter(tried::add).forEach(this::connect);
  }

  private void connect(Lead lead) {
    try {
      SocketChannel channel = SocketChannel.open();
      Runnable answered = () -> finishConnecting(channel, lead);
      channel.configureBlocking(false).register(selector, SelectionKey.OP_CONNECT, answered);
      if (channel.connect(lead.address())) {
        answered.run();
      }
    } catch (IOException | UnsupportedAddressTypeException unreachable) {
      // The server may have another address.
    }
  }

  private void finishConnecting(SocketChannel channel, Lead lead) {
    try (channel) {
      if (channel.finishConnect()) {
        found.merge(lead.server(), lead.address(), BinaryOperator.minBy(BEST_FIRST));
        deadline = Math.min(deadline, Millis.now() + STRAGGLER_MILLIS);
      }
    } catch (IOException refused) {
      // The server may have another address.
    }
  }
}
