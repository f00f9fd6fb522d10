package nmk.client;

import static java.util.Objects.requireNonNull;

import java.time.Duration;
import nmk.protocol.json.Envelope;
import nmk.protocol.message.Event;
import nmk.protocol.message.Request;
import org.jspecify.annotations.Nullable;

/**
 * Keeps a connection alive: it pings a silent server, and dials again for as long as a seat is
 * kept.
 */
final class Lifeline implements Link.Listener, AutoCloseable {
  private static final long SECOND = 1_000_000_000;
  private static final long PING_AFTER = 5 * SECOND;
  private static final long DEAD_AFTER = 10 * SECOND;
  private static final long REDIAL_AFTER = SECOND / 2;

  /** A fresh attempt gets through sooner than TCP's own ever longer waits. */
  private static final long LONGEST_ATTEMPT = 3 * SECOND;

  interface Holder {
    /** The server has answered, for the first time or after a break. */
    void connected(Event.Welcome welcome);

    void received(Envelope<Event> event);

    /** The connection has broken. Returns for how long it is worth dialling again. */
    Duration interrupted();

    void failed(Failure why);
  }

  private final Console console;
  private final Address server;
  private final Holder holder;
  private @Nullable Link link;
  private boolean up;
  private boolean pinged;
  private boolean redialling;
  private long lastNews;
  private long givesUpAt;

  /** From a break until the room has let us in again, which may take several connections. */
  private boolean away;

  private @Nullable Failure obstacle;

  Lifeline(Console console, Address server, Holder holder) {
    this.console = console;
    this.server = server;
    this.holder = holder;
  }

  void dial() {
    close();
    lastNews = console.nanos();
    link = new Link(console, server, this);
  }

  boolean isUp() {
    return up;
  }

  /** The room has let us in. Returns whether that ends a break. */
  boolean settle() {
    boolean wasAway = away;
    away = false;
    obstacle = null;
    return wasAway;
  }

  void send(Request request, @Nullable String id) {
    requireNonNull(link).send(request, id);
  }

  /** To be called several times a second. */
  void check() {
    long silence = console.nanos() - lastNews;
    if (up && silence > DEAD_AFTER && pinged) {
      broke(Troubles.gone(server));
    } else if (up && silence > PING_AFTER && !pinged) {
      pinged = true;
      // Were this process itself stopped, the server would still get its time to answer.
      lastNews = console.nanos() - PING_AFTER;
      send(new Request.Ping(), null);
    } else if (redialling && console.nanos() - givesUpAt > 0) {
      holder.failed(obstacle == null ? Troubles.gone(server) : obstacle);
    } else if (redialling && silence > (link == null ? REDIAL_AFTER : LONGEST_ATTEMPT)) {
      dial();
    } else if (!up && !redialling && silence > Link.FIRST_ANSWER.toNanos()) {
      holder.failed(Troubles.silent(server));
    }
  }

  @Override
  public void received(Envelope<Event> event) {
    lastNews = console.nanos();
    pinged = false;
    if (!up && event.message() instanceof Event.Welcome welcome) {
      up = true;
      redialling = false;
      holder.connected(welcome);
    } else if (!redialling) {
      holder.received(event);
    }
  }

  @Override
  public void broke(Failure why) {
    close();
    lastNews = console.nanos();
    if (!away) {
      Duration patience = holder.interrupted();
      if (patience.isZero()) {
        holder.failed(why);
        return;
      }
      away = true;
      givesUpAt = lastNews + patience.toNanos();
    }
    redialling = true;
    if (why.isWorthTelling()) {
      if (obstacle == null) {
        console.say(String.valueOf(why.getMessage()));
      }
      obstacle = why;
    }
  }

  @Override
  public void close() {
    up = false;
    if (link != null) {
      link.close();
      link = null;
    }
  }
}
