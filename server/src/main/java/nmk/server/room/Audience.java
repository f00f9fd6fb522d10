package nmk.server.room;

import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import nmk.protocol.json.Notice;
import nmk.protocol.message.Event;
import nmk.protocol.message.Seats;
import org.jspecify.annotations.Nullable;

/** The connections in a room. */
final class Audience {
  private final @Nullable Session[] seats = new Session[3];

  /** With the names under which they chat. */
  private final Map<Session, String> spectators = new LinkedHashMap<>();

  @Nullable Session in(int seat) {
    return seats[seat];
  }

  void seat(int seat, @Nullable Session session) {
    seats[seat] = session;
  }

  Map<Session, String> spectators() {
    return spectators;
  }

  int seatOf(Session session) {
    return session.equals(seats[1]) ? 1 : session.equals(seats[2]) ? 2 : Seats.NONE;
  }

  boolean hasPlayer() {
    return seats[1] != null || seats[2] != null;
  }

  /** The most events that one spectator has yet to be sent. */
  int lag() {
    int lag = 0;
    if (!spectators.isEmpty()) {
      for (Session spectator : spectators.keySet()) {
        lag = Math.max(lag, spectator.peer().unsent());
      }
    }
    return lag;
  }

  /** The one who caused the event gets it with the id of their request. */
  void tell(Event event, @Nullable Call cause) {
    Notice notice = new Notice(event, null);
    deliver(notice, seats[1], cause);
    deliver(notice, seats[2], cause);
    tellSpectators(notice, cause);
  }

  void tellSpectators(Notice notice, @Nullable Call cause) {
    if (!spectators.isEmpty()) {
      spectators.keySet().forEach(spectator -> deliver(notice, spectator, cause));
    }
  }

  private static void deliver(Notice notice, @Nullable Session session, @Nullable Call cause) {
    if (cause != null && cause.id() != null && cause.from().equals(session)) {
      cause.reply(notice.event());
    } else if (session != null) {
      session.peer().send(notice);
    }
  }

  /** For those who wait for the computer's move before they read on or close. */
  void wake() {
    Session player = seats[1];
    if (player != null) {
      player.peer().wake();
    }
    spectators.keySet().forEach(spectator -> spectator.peer().wake());
  }

  void sendAway() {
    Stream.concat(Stream.of(seats).filter(Objects::nonNull), spectators.keySet().stream())
        .toList()
        .forEach(Session::sendAway);
    Arrays.fill(seats, null);
    spectators.clear();
  }
}
