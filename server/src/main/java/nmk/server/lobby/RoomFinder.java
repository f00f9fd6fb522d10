package nmk.server.lobby;

import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.LongConsumer;
import nmk.protocol.message.GameFilter;
import nmk.protocol.message.Request;
import nmk.server.journal.SavedRoom;
import nmk.server.room.Call;
import nmk.server.room.rules.RoomState;

/** Finds what may not be on this server. A lone server has one kind, and a cluster another. */
public interface RoomFinder {
  /** Takes the call to the room with that code. {@code missing} runs if no server has it. */
  void enter(Session session, Call call, String code, Runnable missing);

  /** Takes the call to an open seat. {@code here} runs if that is for this server to give. */
  void seat(Session session, Call call, GameFilter filter, Runnable here);

  /** Gives a serial number that no room has had, or runs {@code failed}. */
  void withSerial(LongConsumer given, Runnable failed);

  /** Answers with the public rooms whose rank is above {@code after}. */
  void list(Session session, Call call, long after);

  /** An open room that another server owns, as it was last written. */
  CompletableFuture<Optional<SavedRoom>> read(String code);

  /** Lets the session speak for another server's client, if it knows the key. */
  boolean admitRelay(Session session, Request.Relay relay);

  /** A player has come to one of this server's rooms, or gone from it. */
  void presenceChanged(RoomState room);

  void tick();
}
