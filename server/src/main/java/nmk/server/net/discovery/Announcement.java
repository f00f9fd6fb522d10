package nmk.server.net.discovery;

import java.io.IOException;
import java.net.InetSocketAddress;
import java.net.SocketException;
import java.nio.channels.Selector;
import java.security.SecureRandom;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;

/** Tells the LAN of a server, on every link where it listens, including those that come later. */
public final class Announcement implements AutoCloseable {
  private static final int RESCAN_MILLIS = 1000;
  private static final int GOODBYE_MILLIS = 300;

  private final InetSocketAddress listening;
  private final Thread thread = new Thread(this::run, "announcement");
  private final Map<Link, Responder> responders = new HashMap<>();
  private volatile @Nullable Selector waiting;
  private volatile boolean closed;

  private Announcement(InetSocketAddress listening) {
    this.listening = listening;
  }

  /** Returns at once and never fails: a server that cannot be announced still has its address. */
  public static Announcement start(InetSocketAddress listening) {
    Announcement announcement = new Announcement(listening);
    if (!listening.getAddress().isLoopbackAddress()) {
      announcement.thread.setDaemon(true);
      announcement.thread.start();
    }
    return announcement;
  }

  private void run() {
    // Random enough to be unique, which spares the 750 ms of probing for a name.
    String label = "nmk-" + HexFormat.of().toHexDigits(new SecureRandom().nextLong(), 12);
    try (Selector selector = Selector.open()) {
      waiting = selector;
      while (!closed) {
        rescan(label, selector);
        respondUntil(Millis.now() + RESCAN_MILLIS, selector);
      }
    } catch (IOException e) {
      LoggerFactory.getLogger("nmk").warn("No longer announced on the LAN: {}", e.toString());
    } finally {
      responders.values().forEach(Responder::withdraw);
    }
  }

  private void rescan(String label, Selector selector) {
    List<Link> links;
    try {
      links = Link.all();
    } catch (SocketException noNetworkYet) {
      return;
    }
    for (Map.Entry<Link, Responder> known : Map.copyOf(responders).entrySet()) {
      if (!links.contains(known.getKey())) {
        // No goodbye: if only an address has changed, the next announcement corrects it.
        known.getValue().close();
        responders.remove(known.getKey());
      }
    }
    for (Link link : links) {
      Optional<Advert> advert = Advert.on(link, label, listening);
      if (advert.isPresent() && !responders.containsKey(link)) {
        try {
          responders.put(link, new Responder(link, advert.get(), selector));
        } catch (IOException notYet) {
          // The next scan tries again.
        }
      }
    }
  }

  private void respondUntil(long end, Selector selector) throws IOException {
    while (!closed && Millis.now() < end) {
      long next = end;
      for (Responder responder : responders.values()) {
        next = Math.min(next, responder.announceIfDue());
      }
      Millis.selectUntil(next, selector);
    }
  }

  /** Takes the server off the lists of those who are browsing. */
  @Override
  public void close() {
    closed = true;
    Selector selector = waiting;
    if (selector != null) {
      selector.wakeup();
    }
    try {
      thread.join(GOODBYE_MILLIS);
    } catch (InterruptedException _) {
      Thread.currentThread().interrupt();
    }
  }
}
