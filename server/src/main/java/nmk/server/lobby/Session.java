package nmk.server.lobby;

import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Future;
import java.util.function.Consumer;
import java.util.function.Supplier;
import nmk.protocol.json.Notice;
import nmk.protocol.message.Event;
import nmk.protocol.message.Event.Refused;
import nmk.protocol.message.Request;
import nmk.protocol.message.Seats;
import nmk.server.limits.ClientLimits;
import nmk.server.room.Call;
import nmk.server.room.Member;
import nmk.server.room.RoomContext;
import nmk.server.room.Stay;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** One connection, as the lobby and the rooms know it. It has one request under way at a time. */
public final class Session implements Member {
  private static final Logger LOG = LoggerFactory.getLogger("nmk");
  private static final int OUTSIDE = -1;

  /** What decoding is expected to take. Only the order of long jobs depends on it. */
  private static final long NANOS_A_CHARACTER = 100;

  /** Takes a request to the part that answers it. */
  interface Dispatcher {
    void dispatch(Session session, Call call);
  }

  /** Another server, which relays this client. */
  public interface Relay {
    long silentMillis();

    void forget(Session session);
  }

  /** What acts for the client in a tournament. */
  public interface Escort {
    /** The session may have become ready, or have left its room. It must not be used at once. */
    void mayAct();

    /** Adds the round, which a room does not know. */
    Event.Joined complete(Event.Joined seat);

    void closed();
  }

  private final Dispatcher dispatcher;
  private final RoomContext context;
  private final Peer peer;
  private final ClientLimits limits;

  /** The room that it is in, or is asking to enter. */
  private @Nullable Stay stay;

  private int seat = OUTSIDE;
  private @Nullable Relay relay;
  private @Nullable Future<?> search;

  /** Ends the study that is under way. */
  private @Nullable Runnable study;

  private @Nullable Escort escort;
  private @Nullable Long player;
  private boolean relayed;
  private boolean busy;
  private volatile boolean closed;

  Session(Dispatcher dispatcher, RoomContext context, Peer peer, ClientLimits limits) {
    this.dispatcher = dispatcher;
    this.context = context;
    this.peer = peer;
    this.limits = limits;
  }

  // For the connection

  /** Whether the last request has been answered, so that the next may be submitted. */
  public boolean isReady() {
    return !busy;
  }

  /** Whether nothing more will come of the requests so far, the computer's work included. */
  public boolean isSettled() {
    return !busy && study == null && (stay == null || !stay.isComputerAboutToMove());
  }

  public boolean isPlayer() {
    return seat > Seats.NONE;
  }

  public int seat() {
    return seat;
  }

  /** If this is a player: the most events that one of the spectators has yet to be sent. */
  public int spectatorsLag() {
    return stay != null && isPlayer() ? stay.spectatorsLag() : 0;
  }

  public boolean isInALongGame() {
    return stay != null && stay.hasLongGame();
  }

  public void submit(Request request, @Nullable String id) {
    busy = true;
    dispatcher.dispatch(this, new Call(this, request, id, context.time().now() - heldUpMillis()));
  }

  /** Answers a line that is no request. */
  public void refuse(Refused refusal, @Nullable String id) {
    send(new Notice(refusal, id));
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
          limits.endLongJob();
          if (!closed) {
            decoded.run();
          }
          if (!busy) {
            answered();
          }
        };
    limits.beginLongJob(
        chars * NANOS_A_CHARACTER,
        () -> when(inBackground(decoder), goOn, () -> dismiss(Event.Closing.Reason.SHUTDOWN)));
  }

  /** Tells it again where it is, for a new listener on the same connection. */
  public void recap() {
    if (stay != null && isInARoom()) {
      send(new Notice(stay.joined(seat), null));
      submit(new Request.Sync(), null);
    }
  }

  /** The connection is gone. {@code broke} is false if the client is known to have hung up. */
  public void close(boolean broke) {
    closed = true;
    endStudy();
    escortedBy(null);
    limits.close();
    if (search != null) {
      search.cancel(false);
    }
    if (relay != null) {
      relay.forget(this);
    }
    if (stay != null) {
      stay.disconnected(this, broke);
    }
  }

  // For the lobby

  public boolean isClosed() {
    return closed;
  }

  void beginStudy(Runnable end) {
    study = end;
  }

  void endStudy() {
    if (study != null) {
      study.run();
      study = null;
      if (!closed) {
        peer.wake();
      }
    }
  }

  public @Nullable Escort escort() {
    return escort;
  }

  public void escortedBy(@Nullable Escort next) {
    Escort before = escort;
    escort = next;
    if (before != null) {
      before.closed();
    }
  }

  public void logIn(@Nullable Long player) {
    this.player = player;
  }

  public boolean isInARoom() {
    return seat != OUTSIDE;
  }

  /** Of the room that it is in, on this server or another. */
  public Optional<String> roomCode() {
    return stay().map(room -> room.joined(seat).room());
  }

  public Optional<Stay> stay() {
    return Optional.ofNullable(isInARoom() ? stay : null);
  }

  /** {@code ask} asks the room to let it in. */
  public void enter(Stay room, Runnable ask) {
    stay = room;
    ask.run();
    if (closed) {
      room.disconnected(this, /* broke= */ false);
    }
  }

  void submitToRoom(Call call) {
    if (stay != null && isInARoom()) {
      stay.submit(call);
    } else {
      call.answer(Stay.NOT_IN_ONE);
    }
  }

  /** Its peer is another server, which speaks for the client at that address. */
  public void standInFor(String address, @Nullable Relay relay) {
    limits.standInFor(address);
    if (this.relay != null) {
      this.relay.forget(this);
    }
    this.relay = relay;
    relayed = true;
  }

  public boolean isRelayed() {
    return relayed;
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
        context.services().background());
  }

  /** Goes on with a long job on the rooms' thread. A fault in it must not block everyone's. */
  <T> void when(CompletableFuture<T> answer, Consumer<T> given, Runnable failed) {
    Consumer<T> guarded =
        value -> {
          try {
            given.accept(value);
          } catch (RuntimeException e) {
            LOG.error("Closed a connection after an internal error", e);
            limits.endLongJob();
            dismiss(Event.Closing.Reason.SHUTDOWN);
          }
        };
    context.when(answer, guarded, failed);
  }

  // For its room

  @Override
  public void send(Notice notice) {
    peer.send(
        escort != null && notice.event() instanceof Event.Joined joined
            ? new Notice(escort.complete(joined), notice.id())
            : notice);
  }

  @Override
  public int unsent() {
    return peer.unsent();
  }

  @Override
  public long heldUpMillis() {
    return peer.heldUpNanos() / 1_000_000 + (relay == null ? 0 : relay.silentMillis());
  }

  @Override
  public ClientLimits limits() {
    return limits;
  }

  @Override
  public @Nullable Long player() {
    return player;
  }

  @Override
  public void entered(int seat) {
    this.seat = seat;
  }

  @Override
  public void exited() {
    stay = null;
    seat = OUTSIDE;
    // Without the room, there is no computer's move left to wait for.
    peer.wake();
    if (escort != null) {
      escort.mayAct();
    }
  }

  @Override
  public void answered() {
    busy = false;
    search = null;
    if (!isInARoom()) {
      stay = null;
    }
    limits.answered();
    peer.wake();
    if (escort != null) {
      escort.mayAct();
    }
  }

  @Override
  public void retry(Request request, @Nullable String id) {
    if (!closed) {
      submit(request, id);
    }
  }

  @Override
  public void wake() {
    peer.wake();
  }

  @Override
  public void dismiss(Event.Closing.Reason reason) {
    peer.dismiss(new Event.Closing(reason));
  }

  @Override
  public void awaits(Future<?> search) {
    this.search = search;
  }
}
