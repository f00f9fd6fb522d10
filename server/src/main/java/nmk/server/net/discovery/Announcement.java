package nmk.server.net.discovery;

import java.io.IOException;
import java.net.InetSocketAddress;
import java.net.NetworkInterface;
import java.nio.channels.Selector;
import java.security.SecureRandom;
import java.time.Duration;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;
import java.util.concurrent.locks.LockSupport;
import nmk.server.net.socket.Cards;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;

/** Tells the LAN of a server, on every link where it listens, including those that come later. */
public final class Announcement implements AutoCloseable {
  private static final Duration SCAN_PAUSE = Duration.ofSeconds(1);
  private static final int GOODBYE_MILLIS = 300;

  private final InetSocketAddress listening;
  private final Thread thread = new Thread(this::run, "announcement");
  private final Map<Link, Responder> responders = new HashMap<>();
  private final AtomicReference<@Nullable Map<Link, NetworkInterface>> scanned =
      new AtomicReference<>();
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
      Thread.ofPlatform().daemon().name("interfaces").start(() -> scan(selector));
      while (!closed) {
        Map<Link, NetworkInterface> links = scanned.getAndSet(null);
        if (links != null) {
          follow(links, label, selector);
        }
        respond(selector);
      }
    } catch (IOException e) {
      LoggerFactory.getLogger("nmk").warn("No longer announced on the LAN: {}", e.toString());
    } finally {
      responders.values().forEach(Responder::withdraw);
    }
  }

  /** On a thread of its own, so that no question waits while the interfaces are listed. */
  private void scan(Selector selector) {
    while (selector.isOpen()) {
      scanned.set(Link.on(Cards.OF_THIS_MACHINE.recent()));
      selector.wakeup();
      LockSupport.parkNanos(SCAN_PAUSE.toNanos());
    }
  }

  private void follow(Map<Link, NetworkInterface> links, String label, Selector selector) {
    for (Map.Entry<Link, Responder> known : Map.copyOf(responders).entrySet()) {
      if (!links.containsKey(known.getKey())) {
        // No goodbye: if only an address has changed, the next announcement corrects it.
        known.getValue().close();
        responders.remove(known.getKey());
      }
    }
    links.forEach((link, card) -> {
      Optional<Advert> advert = Advert.on(link, label, listening);
      if (advert.isPresent() && !responders.containsKey(link)) {
        try {
          responders.put(link, new Responder(link, card, advert.get(), selector));
        } catch (IOException notYet) {
          // The next scan tries again.
        }
      }
    });
  }

  private void respond(Selector selector) throws IOException {
    long next = Millis.now() + SCAN_PAUSE.toMillis();
    for (Responder responder : responders.values()) {
      next = Math.min(next, responder.announceIfDue());
    }
    Millis.selectUntil(next, selector);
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
