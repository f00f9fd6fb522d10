package nmk.server.room;

import java.util.ArrayDeque;
import java.util.List;
import java.util.Queue;
import java.util.function.Consumer;
import nmk.protocol.message.ErrorCode;
import nmk.protocol.message.Event;
import nmk.protocol.message.Event.Refused;
import nmk.protocol.message.Offer;
import nmk.protocol.message.Request;
import nmk.protocol.message.Seats;
import nmk.protocol.message.Status;
import nmk.server.journal.Entry;
import nmk.server.journal.Sitting;
import nmk.server.limits.Heap;
import nmk.server.room.rules.Moment;
import nmk.server.room.rules.Offers;
import nmk.server.room.rules.Referee;
import nmk.server.room.rules.RoomState;
import nmk.server.room.rules.RoomViews;
import nmk.server.room.rules.Seating;
import nmk.server.room.rules.Verdict;
import nmk.server.room.rules.Verdict.Change;
import nmk.server.room.rules.Verdict.Refusal;
import org.jspecify.annotations.Nullable;

/**
 * Decides, commits, tells. A request goes to the rules that it is for. If they allow a change, the
 * room writes it to the journal, and only then applies it and tells the audience.
 */
public final class Room implements Stay {
  /** For a move that the server had no memory for. Each further try gets as long again. */
  private static final long MILLIS_TO_TRY_AGAIN = 10_000;

  private static final int MOST_MOVES_OF_A_USUAL_GAME = 256;

  private final RoomContext context;
  private final RoomOwner owner;
  private final RoomState state;
  private final String code;
  private final RoomLimits limits;
  private final Audience audience = new Audience();
  private final WorkQueue work = new WorkQueue(this::lookAhead);
  private final Chat chat;
  private final Admissions admissions;
  private final Timekeeper timekeeper;
  private final ComputerPlayer computer;
  private final Queue<Call> waitingForComputer = new ArrayDeque<>(1);

  /** One whose seat is being written, and who is not in the audience yet. */
  private @Nullable Member joining;

  private boolean abandoned;

  /** In game time. For a room that was restored, it is long ago. */
  private long openedAt = Long.MIN_VALUE / 2;

  public Room(RoomContext context, RoomOwner owner, RoomState state, Heap.Claim claim) {
    this.context = context;
    this.owner = owner;
    this.state = state;
    this.code = state.sitting().code();
    Committing committing = this::commit;
    limits = new RoomLimits(context, claim);
    chat = new Chat(context.allowances(), claim);
    admissions = new Admissions(context, owner, state, audience, chat, committing);
    timekeeper = new Timekeeper(context, owner, state, audience, work, committing);
    computer = new ComputerPlayer(context, state, work);
  }

  // Deciding

  @Override
  public void submit(Call call) {
    work.run(() -> handle(call));
  }

  /** Says which part handles which request. */
  private void handle(Call call) {
    Request request = call.request();
    int seat = audience.seatOf(call.from());
    if (call.isEntrance() && abandoned) {
      call.retry();
    } else if (call.isEntrance()) {
      admissions.admit(call);
    } else if (!audience.has(call.from())) {
      call.answer(NOT_IN_ONE);
    } else if (request instanceof Request.Sync) {
      call.answer(view());
    } else if (request instanceof Request.Chat line) {
      chat.say(call, line.text(), state, audience, context.now().date());
    } else if (seat == Seats.NONE && request instanceof Request.Leave) {
      audience.remove(call.from());
      call.answer(new Event.Left(Seats.NONE));
    } else if (seat == Seats.NONE && !(request instanceof Request.Hint)) {
      call.refuse(ErrorCode.NOT_YOUR_TURN, "You are watching. Only the players can do that.");
    } else if (isComputersTurn() && waitsForComputer(request)) {
      waitingForComputer.add(call);
    } else if (request instanceof Request.Hint) {
      hint(call);
    } else {
      carryOut(call, decide(request, seat, context.moment(call.arrived())));
    }
  }

  private Verdict decide(Request request, int seat, Moment now) {
    return switch (request) {
      case Request.Move move -> Referee.move(state, seat, move, now);
      case Request.Choose choose -> Referee.choose(state, seat, choose.take(), now);
      case Request.Resign _ -> Referee.resign(state, seat, now);
      case Request.Leave _ -> Seating.leave(state, seat, now);
      case Request.Again _ -> Offers.offer(state, seat, Offer.AGAIN, nextDeal(), now);
      case Request.Undo _ -> Offers.offer(state, seat, Offer.UNDO, nextDeal(), now);
      case Request.Draw _ -> Offers.offer(state, seat, Offer.DRAW, nextDeal(), now);
      case Request.Accept accept -> Offers.accept(state, seat, accept.offer(), nextDeal(), now);
      case Request.Withdraw withdraw -> Offers.withdraw(state, seat, withdraw.offer());
      case Request.Decline decline -> Offers.decline(state, seat, decline.offer());
      default ->
          throw new IllegalArgumentException(
              "Nothing handles " + request.getClass().getSimpleName());
    };
  }

  private static boolean waitsForComputer(Request request) {
    return request instanceof Request.Move
        || request instanceof Request.Choose
        || request instanceof Request.Again
        || request instanceof Request.Hint;
  }

  private void hint(Call call) {
    Refusal objection = Referee.objectionToAHint(state);
    if (objection == null) {
      computer.hint(call);
    } else {
      call.answer(objection.error());
    }
  }

  // Committing and telling

  private void carryOut(Call call, Verdict verdict) {
    Refused refusal =
        verdict instanceof Change change ? limits.take(state, change) : ((Refusal) verdict).error();
    if (refusal == null) {
      commit(call, (Change) verdict, () -> {});
      return;
    }
    if (refusal.equals(Heap.FULL)) {
      state.clock.standUntil(call.arrived() + MILLIS_TO_TRY_AGAIN, call.arrived());
    }
    call.answer(refusal);
  }

  private void commit(@Nullable Call call, Change change, Runnable applied) {
    if (abandoned) {
      return;
    }
    if (change.entries().isEmpty()) {
      applied.run();
      tell(change, call);
      return;
    }
    work.hold();
    joining = call != null && call.isEntrance() ? call.from() : null;
    Consumer<Boolean> done =
        written -> {
          joining = null;
          if (written) {
            apply(change.entries());
            applied.run();
            tell(change, call);
          } else if (call != null) {
            call.answer(context.journal().refusal());
          }
        };
    context
        .journal()
        .write(code, change.entries(), written -> work.goOn(() -> done.accept(written)));
  }

  private void apply(List<Entry> entries) {
    state.apply(entries, context.time().now());
    if (entries.getFirst() instanceof Entry.Moved) {
      context.readings().moves++;
    } else if (entries.getFirst() instanceof Entry.Began) {
      limits.claim.settle(0);
    }
  }

  private void tell(Change change, @Nullable Call call) {
    boolean somebodyLeft = false;
    for (Event event : change.events()) {
      if (!(event instanceof Event.Moved)) {
        state.observe(event, context.time().now());
      }
      audience.tell(event, call);
      somebodyLeft |= event instanceof Event.Left;
      if (event instanceof Event.Over over) {
        OperatorLog.ended(sitting(), over.result(), state.ply());
        if (sitting().tournament() != null) {
          audience.releasePlayers();
        }
      }
    }
    if (change.thenState()) {
      audience.tell(view(), call);
    }
    if (somebodyLeft) {
      if (state.status() == Status.WAITING) {
        chat.keepOnlyFor(Seats.other(sitting().openSeat()));
      }
      owner.seatsChanged(sitting());
    }
    if (call != null) {
      call.done();
    }
  }

  /** Arranges for whatever happens next if nobody asks for anything. */
  private void lookAhead() {
    if (abandoned) {
      return;
    }
    if (isComputerAboutToMove()) {
      computer.think(
          action -> commit(null, Referee.computersMove(state, action, context.now()), () -> {}));
    } else if (state.hasAComputer()) {
      computer.cancel();
      Call next = waitingForComputer.poll();
      if (next != null) {
        work.run(
            isComputersTurn()
                ? () -> next.answer(context.journal().refusal())
                : () -> handle(next));
        return;
      }
      audience.wake();
    }
    // A computer that cannot move waits for the store, and alarms ring again when that works.
    boolean stalled = isComputersTurn() && !isComputerAboutToMove();
    timekeeper.setAlarm(stalled ? context.time().now() : Moment.NEVER);
  }

  // What the lobby may do

  /** Seats the one who has created the room. */
  public void welcome(Call call, String token) {
    openedAt = context.time().now();
    work.run(() -> admissions.welcomeCreator(call, token));
  }

  /** For a room that a store has brought back. */
  public void restored() {
    work.run(() -> owner.seatsChanged(sitting()));
  }

  @Override
  public void disconnected(Member member, boolean broke) {
    work.run(() -> admissions.disconnected(member, broke));
  }

  /** Ends the grace early, unless a player has come back. */
  public void expireIfEmpty() {
    work.run(() -> {
      if (!isAttended() && !sitting().isDeserted()) {
        timekeeper.endGrace();
      }
    });
  }

  public void tellClocks() {
    work.run(() -> {
      if (state.status() == Status.PLAYING) {
        audience.tell(view(), null);
      }
    });
  }

  /**
   * Gives a player back the time for which the server that relays it was silent. If that server is
   * {@code gone}, the clocks then stand until the player is back.
   */
  public void excuse(Member member, int seat, long millis, boolean gone) {
    work.run(() -> timekeeper.excuse(member, seat, millis, gone));
  }

  /** This copy may be out of date, so it must never write or answer again. */
  public void abandon() {
    abandoned = true;
    computer.cancel();
    timekeeper.stop();
    audience.sendAway();
    if (joining != null) {
      joining.dismiss(Event.Closing.Reason.SHUTDOWN);
    }
  }

  // What the lobby may ask

  @Override
  public Event.Joined joined(int seat) {
    return admissions.joined(seat, null);
  }

  public RoomState state() {
    return state;
  }

  public Sitting sitting() {
    return state.sitting();
  }

  public Heap.Claim claim() {
    return limits.claim;
  }

  /** Whether either player has made a move here. */
  public boolean hasBeenPlayedIn() {
    return sitting().game() > 1 || state.ply() > sitting().openingMoves();
  }

  public long ageMillis() {
    return context.time().now() - openedAt;
  }

  public boolean isWriting() {
    return work.isHolding();
  }

  /** Whether a player is connected. */
  public boolean isAttended() {
    return !abandoned && state.attendance.isAnybodyConnected();
  }

  @Override
  public boolean isComputerAboutToMove() {
    return isComputersTurn() && !context.journal().isFailing();
  }

  @Override
  public int spectatorsLag() {
    return audience.lag();
  }

  @Override
  public boolean hasLongGame() {
    return state.ply() > MOST_MOVES_OF_A_USUAL_GAME;
  }

  private boolean isComputersTurn() {
    return state.isComputers(state.turn());
  }

  private Event.State view() {
    return RoomViews.state(state, context.time().now());
  }

  private long nextDeal() {
    return context.deal(sitting().settings(), sitting().game());
  }
}
