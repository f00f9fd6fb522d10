package nmk.server.room;

import java.util.List;
import java.util.concurrent.CompletableFuture;
import nmk.protocol.message.ErrorCode;
import nmk.protocol.message.Event;
import nmk.protocol.message.Request;
import org.jspecify.annotations.Nullable;

/** One connection's standing with the lobby and its room. */
public final class Session {
  private static final int BURST_SECONDS = 5;

  /** A long request is more work, so it counts as one more for each of these. */
  private static final int CHARS_A_REQUEST = 1024;

  private final Lobby lobby;
  private final Peer peer;
  private Origin origin;
  private final Allowance requests;
  private @Nullable Allowance chat;
  private @Nullable Allowance offers;
  private @Nullable Room room;
  private @Nullable Relay relay;
  private @Nullable CompletableFuture<?> hint;
  private boolean busy;
  private boolean closed;
  private boolean relayed;

  Session(Lobby lobby, Peer peer, Origin origin) {
    this.lobby = lobby;
    this.peer = peer;
    this.origin = origin;
    long rate = lobby.hall().limits().rate();
    this.requests = Allowance.of(lobby.hall(), rate, BURST_SECONDS * rate);
  }

  /** Whether the last request has been answered, so that the next may be submitted. */
  public boolean isReady() {
    return !busy;
  }

  /** Whether nothing more will come of the requests so far, the computer's reply included. */
  public boolean isSettled() {
    return !busy
        && (room == null || !room.isComputerAboutToMove())
        && (relay == null || !relay.isComputerAboutToMove());
  }

  /** Counts a line that was read, and returns the nanoseconds to wait before the next. */
  public long charge(String line) {
    return relayed ? 0 : requests.borrow(1 + line.length() / CHARS_A_REQUEST);
  }

  public void submit(Request request, @Nullable String id) {
    busy = true;
    Call call = new Call(this, request, id);
    if (request instanceof Request.Ping) {
      call.answer(new Event.Pong());
    } else if (Lobby.isEntrance(request) && roomCode() != null) {
      call.refuse(ErrorCode.ALREADY_IN_ROOM, "You are in a room already. Leave it first.");
    } else if (!lobby.handle(call)) {
      if (room != null) {
        room.submit(call);
      } else if (relay != null) {
        relay.forward(call);
      } else {
        call.answer(Room.NOT_IN_ONE);
      }
    }
  }

  /**
   * The events that bring a new listener on this connection up to date. A relayed state follows.
   */
  public List<Event> recap() {
    Event.Joined seat = relay == null ? null : relay.seat();
    if (seat != null) {
      submit(new Request.Sync(), null);
      return List.of(seat);
    }
    return room == null ? List.of() : List.of(room.seating.joined(this, null), room.state());
  }

  /** The connection is gone. */
  public void close() {
    closed = true;
    if (hint != null) {
      hint.cancel(false);
    }
    if (room != null) {
      room.lost(this);
    }
    if (relay != null) {
      relay.close();
    }
    lobby.census.release(origin);
  }

  boolean isClosed() {
    return closed;
  }

  Peer peer() {
    return peer;
  }

  Origin origin() {
    return origin;
  }

  @Nullable Room room() {
    return room;
  }

  void moveTo(@Nullable Room room) {
    this.room = room;
    // Without the room, there is no computer's move left to wait for.
    peer.wake();
  }

  /** Of the room that it is in, on this server or another. */
  @Nullable String roomCode() {
    Event.Joined seat = relay == null ? null : relay.seat();
    return room != null ? room.sitting().code() : seat != null ? seat.room() : null;
  }

  void relayTo(@Nullable Relay relay) {
    this.relay = relay;
    peer.wake();
  }

  /** Its peer is another server, which has held the client at that address to the limits. */
  void standInFor(String address) {
    lobby.census.release(origin);
    origin = lobby.census.admitAnyway(address);
    relayed = true;
  }

  boolean isRelayed() {
    return relayed;
  }

  /** Closes the connection in the way after which clients come back by themselves. */
  void sendAway() {
    room = null;
    peer.dismiss(new Event.Closing(Event.Closing.Reason.SHUTDOWN));
  }

  void awaitHint(CompletableFuture<?> hint) {
    this.hint = hint;
  }

  boolean mayChat() {
    chat = chat == null ? oneASecond() : chat;
    return chat.take();
  }

  boolean mayOffer() {
    offers = offers == null ? oneASecond() : offers;
    return offers.take();
  }

  private Allowance oneASecond() {
    return Allowance.of(lobby.hall(), 1, BURST_SECONDS);
  }

  void answered() {
    busy = false;
    hint = null;
    peer.wake();
  }
}
