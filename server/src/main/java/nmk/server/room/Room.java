package nmk.server.room;

import java.util.ArrayDeque;
import java.util.List;
import java.util.Queue;
import java.util.function.Consumer;
import nmk.protocol.json.Notice;
import nmk.protocol.message.ErrorCode;
import nmk.protocol.message.Event;
import nmk.protocol.message.Event.Refused;
import nmk.protocol.message.Offer;
import nmk.protocol.message.Request;
import nmk.protocol.message.Seats;
import nmk.protocol.message.Settings.Against;
import nmk.protocol.message.Status;
import nmk.server.journal.Entry;
import nmk.server.journal.Sitting;
import nmk.server.limits.Heap;
import nmk.server.room.Verdict.Change;
import nmk.server.room.Verdict.Refusal;
import org.jspecify.annotations.Nullable;

/**
 * Decides, commits, tells. A request goes to the rules that it is for. If they allow a change, the
 * room writes it to the journal, and only then applies it and tells the audience.
 */
public final class Room implements Stay {
  /** For a move that the server had no memory for. Each further try gets as long again. */
  private static final long MILLIS_TO_TRY_AGAIN = 10_000;

  private static final Refused CLOSED =
      new Refused(ErrorCode.NO_SUCH_ROOM, "That room has closed. List the rooms to find another.");

  /** The lobby, as a room sees it. */
  public interface Owner {
    /** Somebody has taken or left a seat, or has come back to one or gone from it. */
    void seatsChanged(Room room);

    /** The clocks that its clients show are wrong, and {@link #tellClocks} is due. */
    void clocksChanged(Room room);

    /** No stored game says how this token's seat ended, so its holder is to be told this. */
    void seatLapsed(String tokenHash, Refused ending);
  }

  private final RoomContext context;
  private final Owner owner;
  private final RoomState state;
  private final RoomLimits limits;
  private final Audience audience = new Audience();
  private final WorkQueue work = new WorkQueue(this::lookAhead);
  private final ComputerPlayer computer;
  private final GameTime.Alarm alarm;
  private final Queue<Call> waitingForComputer = new ArrayDeque<>(1);
  private @Nullable Chat chat;
  private @Nullable Call beingWritten;
  private boolean abandoned;

  /** In game time. For a room that was restored, it is long ago. */
  private long openedAt = Long.MIN_VALUE / 2;

  public Room(RoomContext context, Owner owner, RoomState state, Heap.Claim claim) {
    this.context = context;
    this.owner = owner;
    this.state = state;
    this.limits = new RoomLimits(context, claim);
    this.computer = new ComputerPlayer(context, state, work);
    this.alarm = context.time().alarm(() -> work.run(this::ring));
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
    if (call.isEntrance()) {
      admit(call);
    } else if (!audience.has(call.from())) {
      call.answer(NOT_IN_ONE);
    } else if (request instanceof Request.Sync) {
      call.answer(view());
    } else if (request instanceof Request.Chat line) {
      chat().say(call, line.text(), state, audience, now().date());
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
    if (request instanceof Request.Move move) {
      return Referee.move(state, seat, move, now);
    } else if (request instanceof Request.Resign) {
      return Referee.resign(state, seat, now);
    } else if (request instanceof Request.Leave) {
      return Seating.leave(state, seat, now);
    } else if (request instanceof Request.Again) {
      return Offers.offer(state, seat, Offer.AGAIN, nextDeal(), now);
    } else if (request instanceof Request.Undo) {
      return Offers.offer(state, seat, Offer.UNDO, nextDeal(), now);
    } else if (request instanceof Request.Draw) {
      return Offers.offer(state, seat, Offer.DRAW, nextDeal(), now);
    } else if (request instanceof Request.Accept accept) {
      return Offers.accept(state, seat, accept.offer(), nextDeal(), now);
    } else if (request instanceof Request.Decline decline) {
      return Offers.decline(state, seat, decline.offer());
    }
    throw new IllegalArgumentException("Nothing handles " + request.getClass().getSimpleName());
  }

  private static boolean waitsForComputer(Request request) {
    return request instanceof Request.Move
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

  /** Finishes the call, if there is one. {@code applied} runs before anyone is told. */
  private void commit(@Nullable Call call, Change change, Runnable applied) {
    if (abandoned) {
      return;
    }
    if (change.entries().isEmpty()) {
      tell(change, call);
      return;
    }
    work.hold();
    beingWritten = call;
    Consumer<Boolean> done =
        written -> {
          beingWritten = null;
          if (written) {
            apply(change.entries());
            applied.run();
            tell(change, call);
          } else if (call != null) {
            call.answer(WatchedJournal.CANNOT_WRITE);
          }
        };
    context
        .journal()
        .write(code(), change.entries(), written -> work.goOn(() -> done.accept(written)));
  }

  private void apply(List<Entry> entries) {
    state.apply(entries, context.time().now());
    if (entries.get(0) instanceof Entry.Moved) {
      context.readings().moves++;
    } else if (entries.get(0) instanceof Entry.Began) {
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
      }
    }
    if (change.thenState()) {
      audience.tell(view(), call);
    }
    if (somebodyLeft) {
      if (chat != null && state.status() == Status.WAITING) {
        chat.forget();
      }
      owner.seatsChanged(this);
    }
    if (call != null) {
      finish(call);
    }
  }

  /** Whoever enters gets the recent chat, after the state. */
  private void finish(Call call) {
    if (chat != null && call.isEntrance()) {
      chat.recent(audience.seatOf(call.from()))
          .forEach(line -> call.from().send(new Notice(line, null)));
    }
    call.done();
  }

  // Coming and going

  /** Seats the one who has created the room. */
  public void welcome(Call call, String token) {
    openedAt = context.time().now();
    work.run(
        () -> {
          seat(call, 1, token);
          call.answer(view());
        });
  }

  /** For a room that a store has brought back. */
  public void restored() {
    work.run(() -> owner.seatsChanged(this));
  }

  private void admit(Call call) {
    Request request = call.request();
    boolean wantsAnySeat = request instanceof Request.Join join && join.room() == null;
    boolean closed = sitting().isDeserted();
    if (abandoned || (wantsAnySeat && (closed || state.status() != Status.WAITING))) {
      call.retry();
    } else if (request instanceof Request.Resume resume) {
      resume(call, resume.token());
    } else if (closed) {
      call.answer(CLOSED);
    } else if (request instanceof Request.Join join) {
      join(call, join.name());
    } else {
      String name = audience.freeName(((Request.Watch) request).name(), "spectator", sitting());
      audience.addSpectator(call.from(), name);
      call.reply(joined(Seats.NONE));
      call.reply(view());
      finish(call);
    }
  }

  private void join(Call call, @Nullable String wantedName) {
    int seat = sitting().openSeat();
    String token = Tokens.make(context.services().random());
    String name = audience.freeName(wantedName, Seats.name(seat), sitting());
    Verdict verdict = Seating.join(state, new Sitting.Occupant(name, Tokens.hash(token)));
    if (verdict instanceof Change change) {
      commit(call, change, () -> seat(call, seat, token));
    } else {
      carryOut(call, verdict);
    }
  }

  private void resume(Call call, String token) {
    String hash = Tokens.hash(token);
    int seat = Tokens.seatFor(hash, sitting());
    if (seat == Seats.NONE) {
      int former = Tokens.seatEverFor(hash, sitting());
      if (former != Seats.NONE && sitting().end() != null) {
        call.answer(Endings.afterAGame(ErrorCode.BAD_TOKEN, sitting(), former));
      } else {
        call.missed(Endings.BAD_TOKEN);
      }
      return;
    }
    boolean clocksWaited = state.clocksWait();
    Member older = audience.in(seat);
    if (older == null) {
      audience.tell(new Event.Presence(seat, true, null), null);
    } else {
      audience.remove(older);
      older.dismiss(Event.Closing.Reason.REPLACED);
    }
    seat(call, seat, token);
    if (clocksWaited && !state.clocksWait()) {
      audience.tell(view(), call);
    } else {
      call.reply(view());
    }
    finish(call);
  }

  private void seat(Call call, int seat, String token) {
    audience.seat(seat, call.from());
    state.connect(seat, true, context.time().now());
    call.reply(new Event.Joined(code(), seat, token, graceSeconds()));
    owner.seatsChanged(this);
  }

  @Override
  public Event.Joined joined(int seat) {
    return new Event.Joined(code(), seat, null, graceSeconds());
  }

  @Override
  public void disconnected(Member member) {
    work.run(
        () -> {
          int seat = audience.seatOf(member);
          if (audience.has(member)) {
            audience.remove(member);
          }
          if (seat != Seats.NONE) {
            long forfeit = state.attendance.graceMillis();
            tell(Change.telling(new Event.Presence(seat, false, forfeit)), null);
            owner.seatsChanged(this);
          }
        });
  }

  /** Ends the grace early, unless a player has come back. */
  public void expireIfEmpty() {
    work.run(
        () -> {
          if (!isAttended() && !sitting().isDeserted()) {
            expire();
          }
        });
  }

  private void expire() {
    Sitting before = sitting();
    Change change = Seating.expire(state, now());
    commit(null, change, () -> reportLapsedSeats(before));
  }

  private void reportLapsedSeats(Sitting before) {
    for (int seat : before.seats().toArray()) {
      String hash = before.occupant(seat).tokenHash();
      if (hash != null && !sitting().isHeld(seat) && sitting().end() == null) {
        owner.seatLapsed(hash, Endings.withoutAGame(sitting(), seat));
      }
    }
  }

  /** This copy may be out of date, so it must never write or answer again. */
  public void abandon() {
    abandoned = true;
    computer.cancel();
    alarm.set(GameTime.NEVER);
    audience.sendAway();
    if (beingWritten != null) {
      beingWritten.from().dismiss(Event.Closing.Reason.SHUTDOWN);
    }
  }

  // Time

  /** Arranges for whatever happens next if nobody asks for anything. */
  private void lookAhead() {
    if (abandoned) {
      return;
    }
    long next = Math.min(Clocks.flagFalls(state), state.attendance.graceEnds(sitting()));
    if (isComputerAboutToMove()) {
      computer.think(play -> commit(null, Referee.computersMove(state, play, now()), () -> {}));
    } else if (!waitingForComputer.isEmpty()) {
      Call call = waitingForComputer.remove();
      work.run(
          isComputersTurn() ? () -> call.answer(WatchedJournal.CANNOT_WRITE) : () -> handle(call));
      return;
    } else if (state.isAgainst(Against.COMPUTER)) {
      computer.cancel();
      audience.wake();
      // Alarms ring again when the store works again.
      next = isComputersTurn() ? context.time().now() : next;
    }
    alarm.set(next);
  }

  private void ring() {
    long now = context.time().now();
    Member mover = audience.in(state.holderOf(state.turn()));
    // A move that came in time may still be waiting for the server.
    if (Clocks.flagFalls(state) <= now - (mover == null ? 0 : mover.heldUpMillis())) {
      commit(null, Referee.outOfTime(state, now()), () -> {});
    } else if (state.attendance.graceEnds(sitting()) <= now) {
      expire();
    }
  }

  public void tellClocks() {
    work.run(
        () -> {
          if (state.status() == Status.PLAYING) {
            audience.tell(view(), null);
          }
        });
  }

  /**
   * Gives a player back the time for which the server that relays it was silent. If that server is
   * {@code gone}, the clocks then stand until the player is back.
   */
  public void excuse(Member member, long millis, boolean gone) {
    work.run(
        () -> {
          int seat = audience.seatOf(member);
          if (seat != Seats.NONE && state.status() == Status.PLAYING) {
            long now = context.time().now();
            state.clock.refund(seat == state.holderOf(state.turn()) ? millis : 0, now);
            if (gone) {
              state.clock.await(seat, now);
            }
            owner.clocksChanged(this);
          }
        });
  }

  // What others may ask

  public RoomState state() {
    return state;
  }

  public Sitting sitting() {
    return state.sitting();
  }

  public Heap.Claim claim() {
    return limits.claim;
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

  private boolean isComputersTurn() {
    return state.isComputers(state.turn());
  }

  private String code() {
    return sitting().code();
  }

  private Event.State view() {
    return RoomViews.state(state, context.time().now());
  }

  private Moment now() {
    return context.moment(context.time().now());
  }

  private long nextDeal() {
    return context.deal(sitting().settings(), sitting().game());
  }

  private int graceSeconds() {
    return (int) context.limits().grace().toSeconds();
  }

  private Chat chat() {
    chat = chat == null ? new Chat(context.allowances(), limits.claim) : chat;
    return chat;
  }
}
