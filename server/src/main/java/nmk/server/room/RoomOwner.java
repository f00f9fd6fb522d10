package nmk.server.room;

import nmk.protocol.message.Event.Refused;
import nmk.server.journal.Sitting;

/** The lobby, as a room sees it. */
public interface RoomOwner {
  /** Somebody has taken or left a seat, or has come back to one or gone from it. */
  void seatsChanged(Sitting room);

  /** The clocks that the room's clients show are wrong, and it should soon tell the right ones. */
  void clocksChanged(Sitting room);

  /** No stored game says how this token's seat ended, so its holder is to be told this. */
  void seatLapsed(String tokenHash, Refused ending);
}
