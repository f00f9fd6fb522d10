package nmk.server.lobby;

import nmk.protocol.json.Notice;
import nmk.protocol.message.Event;

/** The far end of a session. No method may call back into the session. */
public interface Peer {
  void send(Notice notice);

  /** The session may have become ready or settled. */
  void wake();

  /** How many of the events that it was given are still waiting for their turn to be sent. */
  int unsent();

  /** For how long its next request has been waiting for the server, if one has. */
  long heldUpNanos();

  /** Says why, and closes the connection. */
  void dismiss(Event reason);
}
