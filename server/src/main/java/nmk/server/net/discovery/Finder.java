package nmk.server.net.discovery;

import java.io.IOException;
import java.net.InetSocketAddress;
import java.net.NetworkInterface;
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
import java.util.function.Supplier;
import java.util.stream.Stream;
import nmk.server.net.discovery.Advert.Lead;
import nmk.server.net.socket.Card;
import nmk.server.net.socket.Cards;
import nmk.server.net.socket.LanAddresses;

/** Asks the LAN for servers, and tries the addresses that they give. */
public final class Finder {
  /**
   * How long to listen after each query. The second may come no sooner than a second after the
   * first (RFC 6762, section 5.2), and a server may hold its answer back for as long (section 6).
   */
  private static final List<Integer> PATIENCE_MILLIS = List.of(1010, 1500);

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
  private final Supplier<List<Card>> cards;
  private final Set<Link> links = new HashSet<>();
  private final List<LinkSocket> sockets = new ArrayList<>();
  private final Set<Lead> tried = new HashSet<>();
  private final Map<String, InetSocketAddress> found = new HashMap<>();
  private long deadline;
  private boolean asked;
  private IOException obstacle = new IOException("this machine is on no network with multicast");

  private Finder(Selector selector, Supplier<List<Card>> cards) {
    this.selector = selector;
    this.cards = cards;
  }

  /**
   * One address for each server, this machine's own too, that has just accepted a connection.
   *
   * @throws IOException if the question could not be sent on any link
   */
  public static List<InetSocketAddress> find() throws IOException {
    return find(Cards.OF_THIS_MACHINE::fresh);
  }

  static List<InetSocketAddress> find(Supplier<List<Card>> cards) throws IOException {
    try (Selector selector = Selector.open()) {
      try {
        return new Finder(selector, cards).search();
      } finally {
        for (SelectionKey key : selector.keys()) {
          key.channel().close();
        }
      }
    }
  }

  private List<InetSocketAddress> search() throws IOException {
    for (int patience : PATIENCE_MILLIS) {
      if (found.isEmpty()) {
        openNewLinks();
        sockets.forEach(this::ask);
        // Only from now, since listing the interfaces may have taken longer than all our patience.
        deadline = Millis.now() + patience;
        while (Millis.now() < deadline) {
          Millis.selectUntil(deadline, selector);
        }
      }
    }
    if (!asked && found.isEmpty()) {
      throw obstacle;
    }
    return found.values().stream().distinct().sorted(BEST_FIRST).toList();
  }

  /** A cable that has just been plugged in takes a moment to come up. */
  private void openNewLinks() {
    Link.on(cards.get())
        .forEach((link, card) -> {
          if (links.add(link)) {
            // Replies to a port of our own come at once, but a firewall may let in only the
            // group's.
            open(link, card, 0);
            open(link, card, Link.MDNS_PORT);
          }
        });
  }

  private void open(Link link, NetworkInterface card, int port) {
    try {
      LinkSocket socket = new LinkSocket(link, card, port);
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
        if (found.isEmpty()) {
          deadline = Millis.now() + STRAGGLER_MILLIS;
        }
        found.merge(lead.server(), lead.address(), BinaryOperator.minBy(BEST_FIRST));
      }
    } catch (IOException refused) {
      // The server may have another address.
    }
  }
}
