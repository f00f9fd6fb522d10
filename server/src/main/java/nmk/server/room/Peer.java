package nmk.server.room;

import nmk.protocol.json.Notice;

/** The far end of a session. */
public interface Peer {
  /** Must not call back into the session. */
  void send(Notice notice);

  /** The session may have become ready or settled. Must not call back into it. */
  void wake();
}
