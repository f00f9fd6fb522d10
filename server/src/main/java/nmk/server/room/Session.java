package nmk.server.room;

import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.function.Supplier;
import nmk.protocol.json.Notice;
import nmk.protocol.message.ErrorCode;
import nmk.protocol.message.Event;
import nmk.protocol.message.Event.Refused;
import nmk.protocol.message.Request;
import nmk.protocol.message.Seats;
import org.jspecify.annotations.Nullable;

/** One connection's standing with the lobby and its room. */
public final class Session {
  private static final int BURST_SECONDS = 5;

  /** A long request is more work, so it counts as one more for each of these. */
  private static final int CHARS_A_REQUEST = 1024;

  /** An opening with more moves than this is played through off the rooms' thread. */
  static final int SHORT_OPENING = 200;

  // What long jobs are expected to take. Only their order in the queue depends on it.
  private static final long NANOS_A_CHARACTER = 100;
  private static final long NANOS_A_MOVE = 2000;
  private static final long NANOS_A_PAGE = 1_000_000;

  final Guesses.Guesser guesser = new Guesses.Guesser();
  private final Lobby lobby;
  private final Hall hall;
  private final Peer peer;
  private Origin origin;
  private final Allowance requests;
  private final long connectedAt;
  private @Nullable Allowance chat;
  private LongJobs.@Nullable Ticket ticket;
  private @Nullable Room room;
  private @Nullable Relay relay;
  private @Nullable CompletableFuture<?> hint;

  /** Over the server that relays this client, if one does. */
  private @Nullable RelayWatch watch;

  private boolean busy;
  private volatile boolean closed;
  private boolean relayed;

  Session(Lobby lobby, Peer peer, Origin origin) {
    this.lobby = lobby;
    this.hall = lobby.hall();
    this.peer = peer;
    this.origin = origin;
    long rate = hall.limits().rate();
    this.requests = Allowance.of(hall, rate, BURST_SECONDS * rate);
    this.connectedAt = hall.time().now();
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

  /** Whether the last request has not been started on, because those of others are ahead of it. */
  public boolean isQueued() {
    return (ticket != null && ticket.isWaiting()) || lobby.guesses.isWaiting(this);
  }

  public boolean isPlayer() {
    return room != null
        ? room.audience.seatOf(this) != Seats.NONE
        : relay != null && relay.isPlayer();
  }

  /** If this is a player: the most events that one of the spectators has yet to be sent. */
  public int spectatorsLag() {
    return room == null || room.audience.seatOf(this) == Seats.NONE ? 0 : room.audience.lag();
  }

  /**
   * Decodes a long line off the rooms' thread. What {@code decoder} returns is run on that thread,
   * to submit the request or refuse it.
   */
  public void decodeLong(int chars, Supplier<Runnable> decoder) {
    busy = true;
    Consumer<Runnable> goOn =
        decoded -> {
          busy = false;
          decoded.run();
          if (!busy) {
            answered();
          }
        };
    beginLongJob(
        chars * NANOS_A_CHARACTER,
        () ->
            hall.when(
                inBackground(decoder),
                decoded -> goOn.accept(closed ? () -> {} : decoded),
                this::sendAway));
  }

  /** The work is dropped, and fails, if the client has left before it begins. */
  <T> CompletableFuture<T> inBackground(Supplier<T> work) {
    return CompletableFuture.supplyAsync(
        () -> {
          if (closed) {
            throw new CancellationException();
          }
          return work.get();
        },
        hall.services().background());
  }

  public void submit(Request request, @Nullable String id) {
    busy = true;
    Call call = new Call(this, request, id, hall.time().now() - heldUpMillis());
    if (request instanceof Request.Create create
        && create.moves() != null
        && create.moves().size() > SHORT_OPENING) {
      beginLongJob(create.moves().size() * NANOS_A_MOVE, () -> dispatch(call));
    } else {
      endLongJob();
      dispatch(call);
    }
  }

  /** Answers a line that is no request. */
  public void refuse(Refused refusal, @Nullable String id) {
    peer.send(new Notice(refusal, id));
  }

  /** For a read of the store, or of a whole game. The turn ends with the answer. */
  void beginReading(int moves, Runnable job) {
    beginLongJob(NANOS_A_PAGE + moves * NANOS_A_MOVE, job);
  }

  private void beginLongJob(long expectedNanos, Runnable job) {
    ticket = ticket == null ? new LongJobs.Ticket() : ticket;
    hall.longJobs().begin(ticket, expectedNanos, job);
  }

  private void endLongJob() {
    if (ticket != null) {
      hall.longJobs().end(ticket);
    }
  }

  private void dispatch(Call call) {
    Request request = call.request();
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
    endLongJob();
    lobby.guesses.forget(this);
    if (watch != null) {
      watch.remove(this);
    }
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
  void standInFor(String address, @Nullable RelayWatch watch) {
    lobby.census.release(origin);
    origin = lobby.census.admitAnyway(address);
    relayed = true;
    this.watch = watch;
    if (watch != null) {
      watch.add(this);
    }
  }

  /** For how long a move of this client may have been waiting for this server, or for its relay. */
  long heldUpMillis() {
    return peer.heldUpNanos() / 1_000_000 + (watch == null ? 0 : watch.silentMillis());
  }

  /** Its relay has come back after so long. */
  void wasHeldUp(long millis) {
    if (room != null) {
      room.refund(this, millis);
    }
  }

  /** Its relay has been silent for so long, and is taken for dead. */
  void cutOff(long silentMillis) {
    if (room != null) {
      room.cutOff(this, silentMillis);
    }
    sendAway();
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

  /** As a spectator. A player's allowance is the seat's. */
  boolean mayChat() {
    chat = chat == null ? Allowance.of(hall, 1, ChatLimits.BURST) : chat;
    return chat.take();
  }

  long secondsConnected() {
    return (hall.time().now() - connectedAt) / 1000;
  }

  /** Counts a wrong code or token, and returns what to answer. */
  Refused missed(Refused refusal) {
    return lobby.guesses.missed(this, refusal);
  }

  void answered() {
    busy = false;
    hint = null;
    guesser.answered();
    endLongJob();
    peer.wake();
  }
}
