package nmk.server.net.discovery;

import java.io.IOException;
import java.net.InetSocketAddress;
import java.net.NetworkInterface;
import java.nio.channels.Selector;
import java.util.concurrent.ThreadLocalRandom;
import nmk.server.net.discovery.Message.Question;

/** Speaks for a server on one link: announces it, answers for it, and withdraws it. */
final class Responder {
  /** RFC 6762, section 8.3. */
  private static final int FIRST_ANNOUNCEMENTS = 2;

  /** RFC 6762, section 6: a record is multicast once a second at most. */
  private static final int QUIET_MILLIS = 1000;

  /** The same section: an answer waits a little, so that those of many servers do not collide. */
  private static final int MIN_DELAY_MILLIS = 20;

  private static final int MAX_DELAY_MILLIS = 120;

  private final InetSocketAddress group;
  private final Advert advert;
  private final LinkSocket socket;
  private int owed = FIRST_ANNOUNCEMENTS;
  private long notBefore = Millis.now();

  Responder(Link link, NetworkInterface card, Advert advert, Selector selector) throws IOException {
    this.group = link.group();
    this.advert = advert;
    this.socket = new LinkSocket(link, card, Link.MDNS_PORT);
    socket.listen(selector, this::heard);
  }

  private void heard(Message query, InetSocketAddress asker) {
    advert.openQuestion(query).ifPresent(question -> answer(query.id(), question, asker));
  }

  private void answer(int id, Question question, InetSocketAddress asker) {
    if (asker.getPort() != Link.MDNS_PORT) {
      send(advert.reply(id, question), asker);
    } else if (owed == 0) {
      owed = 1;
      int delay = ThreadLocalRandom.current().nextInt(MIN_DELAY_MILLIS, MAX_DELAY_MILLIS);
      notBefore = Math.max(notBefore, Millis.now() + delay);
    }
  }

  /** Returns when to be called again. */
  long announceIfDue() {
    if (owed > 0 && Millis.now() >= notBefore) {
      send(advert.announcement(), group);
      owed--;
      notBefore = Millis.now() + QUIET_MILLIS;
    }
    return owed > 0 ? notBefore : Long.MAX_VALUE;
  }

  void withdraw() {
    send(advert.goodbye(), group);
    close();
  }

  void close() {
    socket.close();
  }

  private void send(Message message, InetSocketAddress to) {
    try {
      socket.send(message, to);
    } catch (IOException blocked) {
      // The server can still be reached by its address, and the next question is a new try.
    }
  }
}
