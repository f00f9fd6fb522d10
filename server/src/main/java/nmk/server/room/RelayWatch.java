package nmk.server.room;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import nmk.protocol.json.Notice;
import nmk.protocol.message.Request;
import nmk.server.journal.Cluster;
import org.jspecify.annotations.Nullable;

/**
 * Listens for the pulse of another server that relays players to this one. While that server is
 * paused, their sockets stay open and silent, and nothing else would show that they cannot move.
 */
final class RelayWatch implements Links.Listener {
  private static final long PING_PAUSE_MILLIS = 200;

  /** An answer that takes longer was held up. */
  private static final long PROMPT_MILLIS = 100;

  private final GameTime time;
  private final Set<Session> sessions = new LinkedHashSet<>();
  private Links.@Nullable Link link;
  private boolean heard;
  private long lastHeard;
  private long asked = GameTime.NEVER;

  RelayWatch(GameTime time) {
    this.time = time;
  }

  void add(Session session) {
    sessions.add(session);
  }

  void remove(Session session) {
    sessions.remove(session);
  }

  boolean isNeeded() {
    return !sessions.isEmpty();
  }

  void connect(Links links, Cluster.Contact server) {
    if (link == null) {
      link = links.open(server, this);
    }
  }

  void tick() {
    boolean due = asked == GameTime.NEVER && time.now() - lastHeard >= PING_PAUSE_MILLIS;
    if (link != null && heard && due) {
      asked = time.now();
      link.send(new Request.Ping(), null);
    }
  }

  /** For how long the server has been silent, if it is late. */
  long silentMillis() {
    return asked != GameTime.NEVER && time.now() - asked > PROMPT_MILLIS
        ? time.now() - lastHeard
        : 0;
  }

  @Override
  public void received(Notice notice) {
    long silence = silentMillis();
    heard = true;
    lastHeard = time.now();
    asked = GameTime.NEVER;
    if (silence > 0) {
      List.copyOf(sessions).forEach(session -> session.wasHeldUp(silence));
    }
  }

  /** A server that has died closes its players' sockets too, so they are seen to be away. */
  @Override
  public void broke() {
    link = null;
    heard = false;
    asked = GameTime.NEVER;
  }

  /** The server's lease has ended. Its players are away, through no fault of their own. */
  void cutOff() {
    long silence = silentMillis();
    List.copyOf(sessions).forEach(session -> session.cutOff(silence));
    close();
  }

  void close() {
    if (link != null) {
      link.close();
    }
    broke();
  }
}
