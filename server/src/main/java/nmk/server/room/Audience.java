package nmk.server.room;

import nmk.protocol.json.Notice;
import nmk.protocol.message.Event;
import nmk.protocol.message.Seats;
import org.jspecify.annotations.Nullable;

/** The connections in a room. */
final class Audience {
  private final @Nullable Session[] seats = new Session[3];

  void seat(int seat, @Nullable Session session) {
    seats[seat] = session;
  }

  boolean isConnected(int seat) {
    return seats[seat] != null;
  }

  int seatOf(Session session) {
    return session.equals(seats[1]) ? 1 : session.equals(seats[2]) ? 2 : Seats.NONE;
  }

  /** The one who caused the event gets it with the id of their request. */
  void tell(Event event, @Nullable Call cause) {
    Notice notice = new Notice(event, null);
    for (Session session : seats) {
      if (cause != null && cause.id() != null && cause.from().equals(session)) {
        cause.reply(event);
      } else if (session != null) {
        session.send(notice);
      }
    }
  }

  void wake() {
    for (Session session : seats) {
      if (session != null) {
        session.wake();
      }
    }
  }
}
