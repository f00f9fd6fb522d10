package nmk.server.room;

import java.util.List;
import nmk.protocol.json.Notice;
import nmk.protocol.message.ErrorCode;
import nmk.protocol.message.Event;
import nmk.protocol.message.Request;
import org.jspecify.annotations.Nullable;

/** One connection's standing with the lobby and its room. */
public final class Session {
  private final Lobby lobby;
  private final Peer peer;
  private @Nullable Room room;
  private boolean busy;
  private boolean closed;

  Session(Lobby lobby, Peer peer) {
    this.lobby = lobby;
    this.peer = peer;
  }

  /** Whether the last request has been answered, so that the next may be submitted. */
  public boolean isReady() {
    return !busy;
  }

  /** Whether nothing more will come of the requests so far, the computer's reply included. */
  public boolean isSettled() {
    return !busy && (room == null || !room.awaitsComputer());
  }

  public void submit(Request request, @Nullable String id) {
    busy = true;
    Call call = new Call(this, request, id);
    if (request instanceof Request.Ping) {
      call.answer(new Event.Pong());
    } else if (request instanceof Request.ListRooms list) {
      call.answer(lobby.list(list.after()));
    } else if (request instanceof Request.Create || request instanceof Request.Join) {
      enter(call);
    } else if (room == null) {
      call.refuse(ErrorCode.NOT_IN_ROOM, "You are in no room. Create or join one first.");
    } else {
      room.submit(call);
    }
  }

  private void enter(Call call) {
    if (room == null) {
      lobby.admit(call);
    } else {
      call.refuse(ErrorCode.ALREADY_IN_ROOM, "You are in a room already. Leave it first.");
    }
  }

  /** The events that bring a new listener on this connection up to date. */
  public List<Event> recap() {
    return room == null ? List.of() : room.recap(this);
  }

  /** The connection is gone. */
  public void close() {
    closed = true;
    if (room != null) {
      room.lost(this);
    }
  }

  boolean isClosed() {
    return closed;
  }

  void send(Notice notice) {
    peer.send(notice);
  }

  void wake() {
    peer.wake();
  }

  void answered() {
    busy = false;
    peer.wake();
  }

  void moveTo(@Nullable Room room) {
    this.room = room;
  }
}
