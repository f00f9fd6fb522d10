package nmk.server.net.discovery;

import java.io.IOException;
import java.net.InetSocketAddress;
import java.net.NetworkInterface;
import java.net.StandardSocketOptions;
import java.nio.ByteBuffer;
import java.nio.channels.DatagramChannel;
import java.nio.channels.SelectionKey;
import java.nio.channels.Selector;
import java.util.function.BiConsumer;

/** Sends and receives messages on one link. */
final class LinkSocket {
  /** RFC 6762, section 17. */
  private static final int MAX_DATAGRAM_BYTES = 9000;

  /** RFC 6762, section 11. The groups are not routed, whatever this says. */
  private static final int HOPS = 255;

  /**
   * Of the sockets that share a port, only one gets a unicast datagram (RFC 6762, section 15.1). On
   * Linux that is the last to bind, so ours would take Avahi's, unless it is bound to the group.
   * Not every system can bind to a group and still send from that socket.
   */
  private static final boolean BINDS_TO_THE_GROUP = System.getProperty("os.name").equals("Linux");

  private static final MessageCodec CODEC = new MessageCodec();

  private final Link link;
  private final DatagramChannel channel;

  /** On {@link Link#MDNS_PORT} it hears the group; on port 0, only the replies to itself. */
  LinkSocket(Link link, NetworkInterface card, int port) throws IOException {
    this.link = link;
    this.channel = DatagramChannel.open(link.family());
    try {
      channel.setOption(StandardSocketOptions.SO_REUSEADDR, port == Link.MDNS_PORT);
      channel.setOption(StandardSocketOptions.IP_MULTICAST_IF, card);
      channel.setOption(StandardSocketOptions.IP_MULTICAST_TTL, HOPS);
      boolean groupOnly = port == Link.MDNS_PORT && BINDS_TO_THE_GROUP;
      channel.bind(groupOnly ? link.group() : new InetSocketAddress(port)).configureBlocking(false);
      if (port == Link.MDNS_PORT) {
        channel.join(link.group().getAddress(), card);
      }
    } catch (IOException e) {
      close();
      throw e;
    }
  }

  /** The key's attachment is a {@code Runnable} that hands one datagram to the listener. */
  void listen(Selector selector, BiConsumer<Message, InetSocketAddress> listener)
      throws IOException {
    channel.register(selector, SelectionKey.OP_READ, (Runnable) () -> receive(listener));
  }

  private void receive(BiConsumer<Message, InetSocketAddress> listener) {
    ByteBuffer datagram = ByteBuffer.allocate(MAX_DATAGRAM_BYTES);
    try {
      // To answer a far sender would let anybody aim this machine's replies at a third party.
      if (channel.receive(datagram) instanceof InetSocketAddress sender
          && link.reaches(sender.getAddress())) {
        CODEC.decode(datagram.flip()).ifPresent(message -> listener.accept(message, sender));
      }
    } catch (IOException lost) {
      // Like any lost datagram: the asker asks again.
    }
  }

  void send(Message message, InetSocketAddress to) throws IOException {
    channel.send(CODEC.encode(message), to);
  }

  void multicast(Message message) throws IOException {
    send(message, link.group());
  }

  void close() {
    try {
      channel.close();
    } catch (IOException _) {
      // Nothing is buffered that could be lost.
    }
  }
}
