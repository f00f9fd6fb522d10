package nmk.server.room;

import nmk.protocol.message.ErrorCode;
import nmk.protocol.message.Event;
import nmk.protocol.message.Event.Refused;

/** A room, as a connection in it sees it. The room may be on this server or on another. */
public interface Stay {
  Refused NOT_IN_ONE =
      new Refused(ErrorCode.NOT_IN_ROOM, "You are in no room. Create or join one first.");

  /** What a member in that seat was told on entering, without the token. */
  Event.Joined joined(int seat);

  void submit(Call call);

  /** {@code broke} is false if the client is known to have hung up by itself. */
  void disconnected(Member member, boolean broke);

  boolean isComputerAboutToMove();

  /** The most events that one of the spectators has yet to be sent. */
  int spectatorsLag();

  /** Whether the game has so many moves that requests about it are costly here. */
  boolean hasLongGame();
}
