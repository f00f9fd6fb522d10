package nmk.server.room;

import java.util.concurrent.Future;
import nmk.protocol.json.Notice;
import nmk.protocol.message.Event;
import nmk.protocol.message.Request;
import nmk.server.limits.ClientLimits;
import org.jspecify.annotations.Nullable;

/** A connection, as a room sees it. No method calls back into the room, but {@link #retry}. */
public interface Member {
  void send(Notice notice);

  /** How many of the events that it was given are still waiting to be sent. */
  int unsent();

  /** For how long a move of this member may have been waiting for a server. */
  long heldUpMillis();

  ClientLimits limits();

  /** The number of the registered player who is logged in on it, if one is. */
  @Nullable Long player();

  /** It is in the room: in that seat, or as a spectator in {@link Seats#NONE}. */
  void entered(int seat);

  void exited();

  /** Its request has had all of its answer. */
  void answered();

  /** The room that it was sent to cannot take it after all, so the lobby must look again. */
  void retry(Request request, @Nullable String id);

  /** What it may be waiting for, such as the computer's move, may have happened. */
  void wake();

  /** Says why, and closes the connection. */
  void dismiss(Event.Closing.Reason reason);

  /** The search is cancelled if the connection ends before it is answered. */
  void awaits(Future<?> search);
}
