package nmk.server.cluster;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import nmk.protocol.json.Notice;
import nmk.protocol.message.Event;
import nmk.protocol.message.Request;
import nmk.server.journal.Cluster;
import nmk.server.lobby.Session;
import nmk.server.room.GameTime;
import nmk.server.room.Room;
import nmk.server.room.rules.Moment;
import org.jspecify.annotations.Nullable;

/**
 * Listens for the pulse of another server that relays players to this one. While that server is
 * paused, their sockets stay open and silent, and nothing else would show that they cannot move.
 */
final class RelayWatch implements Links.Listener, Session.Relay {
  private static final long PING_PAUSE_MILLIS = 200;

  /** An answer that takes longer was held up by a pause, and not just by distance or load. */
  private static final long PROMPT_MILLIS = 500;

  private record Relayed(Room room, Session session, int seat) {
    static Stream<Relayed> playerOf(Session session) {
      return session.isPlayer() && session.stay().orElse(null) instanceof Room room
          ? Stream.of(new Relayed(room, session, session.seat()))
          : Stream.empty();
    }

    void excuse(long millis, boolean gone) {
      room.excuse(session, seat, millis, gone);
    }
  }

  private final GameTime time;
  private final Set<Session> sessions = new LinkedHashSet<>();
  private Links.@Nullable Link link;

  /** Those whose connections have closed since the last pong, perhaps because the server died. */
  private final List<Relayed> justClosed = new ArrayList<>();

  private boolean heard;
  private boolean died;
  private long lastHeard;
  private long asked = Moment.NEVER;

  RelayWatch(GameTime time) {
    this.time = time;
  }

  void add(Session session) {
    sessions.add(session);
  }

  @Override
  public void forget(Session session) {
    sessions.remove(session);
    if (heard || died) {
      Relayed.playerOf(session).forEach(justClosed::add);
    }
    excuseTheClosed();
  }

  /** Says whether it has closed, because that server relays nobody any more. */
  boolean closeIfUnneeded() {
    if (sessions.isEmpty()) {
      close();
    }
    return sessions.isEmpty();
  }

  void connect(Links links, Cluster.Contact server) {
    if (link == null) {
      link = links.open(server, this);
    }
  }

  void tick() {
    boolean due = asked == Moment.NEVER && time.now() - lastHeard >= PING_PAUSE_MILLIS;
    if (link != null && heard && due) {
      asked = time.now();
      link.send(new Request.Ping(), null);
    }
  }

  /** For how long a ping has gone unanswered. A move may have been held up as long. */
  @Override
  public long silentMillis() {
    return asked == Moment.NEVER ? 0 : time.now() - asked;
  }

  @Override
  public void received(Notice notice) {
    if (silentMillis() > PROMPT_MILLIS) {
      excuse(/* gone= */ false);
    }
    justClosed.clear();
    died = false;
    heard = true;
    lastHeard = time.now();
    asked = Moment.NEVER;
  }

  private void excuse(boolean gone) {
    long silence = heard ? time.now() - lastHeard : 0;
    sessions.stream()
        .flatMap(Relayed::playerOf)
        .toList()
        .forEach(each -> each.excuse(silence, gone));
  }

  /** A dead server's sockets close in any order, this one among its players'. */
  private void excuseTheClosed() {
    if (died) {
      justClosed.forEach(each -> each.excuse(0, /* gone= */ true));
      justClosed.clear();
    }
  }

  @Override
  public void broke() {
    died |= heard;
    excuseTheClosed();
    link = null;
    heard = false;
    asked = Moment.NEVER;
  }

  /** The server's lease has ended. Its players are away, through no fault of their own. */
  void cutOff() {
    excuse(/* gone= */ true);
    List.copyOf(sessions).forEach(session -> session.dismiss(Event.Closing.Reason.SHUTDOWN));
    close();
  }

  private void close() {
    if (link != null) {
      link.close();
    }
  }
}
