package nmk.server.room;

import nmk.protocol.json.Notice;
import nmk.protocol.message.ErrorCode;
import nmk.protocol.message.Event;
import nmk.protocol.message.Event.Refused;
import nmk.protocol.message.Request;
import nmk.protocol.message.Seats;
import nmk.protocol.message.Status;
import nmk.server.journal.Sitting;
import nmk.server.room.rules.Endings;
import nmk.server.room.rules.RoomState;
import nmk.server.room.rules.RoomViews;
import nmk.server.room.rules.Seating;
import nmk.server.room.rules.Tokens;
import nmk.server.room.rules.Verdict;
import nmk.server.room.rules.Verdict.Change;
import nmk.server.room.rules.Verdict.Refusal;
import org.jspecify.annotations.Nullable;

/** Lets connections into a room, as players or spectators, and notes when they are lost. */
final class Admissions {
  private static final Refused CLOSED =
      new Refused(ErrorCode.NO_SUCH_ROOM, "That room has closed. List the rooms to find another.");

  private final RoomContext context;
  private final RoomOwner owner;
  private final RoomState state;
  private final Audience audience;
  private final Chat chat;
  private final Committing room;

  Admissions(
      RoomContext context,
      RoomOwner owner,
      RoomState state,
      Audience audience,
      Chat chat,
      Committing room) {
    this.context = context;
    this.owner = owner;
    this.state = state;
    this.audience = audience;
    this.chat = chat;
    this.room = room;
  }

  void welcomeCreator(Call call, String token) {
    seat(call, 1, token);
    call.answer(view());
  }

  void admit(Call call) {
    Request request = call.request();
    boolean wantsAnySeat = request instanceof Request.Join join && join.room() == null;
    boolean closed = state.sitting().isDeserted();
    if (wantsAnySeat && (closed || state.status() != Status.WAITING)) {
      call.retry();
    } else if (request instanceof Request.Resume resume) {
      resume(call, resume.token());
    } else if (closed) {
      call.answer(CLOSED);
    } else if (request instanceof Request.Join join) {
      join(call, join.name());
    } else {
      watch(call, ((Request.Watch) request).name());
    }
  }

  private void join(Call call, @Nullable String wantedName) {
    int seat = state.sitting().openSeat();
    String token = Tokens.make(context.services().random());
    String name = audience.freeName(wantedName, Seats.name(seat), state.sitting());
    Verdict verdict =
        Seating.join(state, new Sitting.Occupant(name, Tokens.hash(token), call.from().player()));
    if (verdict instanceof Change change) {
      room.commit(
          call,
          change,
          () -> {
            seat(call, seat, token);
            showRoom(call, /* toEveryone= */ true);
          });
    } else {
      call.answer(((Refusal) verdict).error());
    }
  }

  private void watch(Call call, @Nullable String wantedName) {
    audience.addSpectator(call.from(), audience.freeName(wantedName, "spectator", state.sitting()));
    call.reply(joined(Seats.NONE, null));
    showRoom(call, /* toEveryone= */ false);
    call.done();
  }

  private void resume(Call call, String token) {
    Sitting sitting = state.sitting();
    String hash = Tokens.hash(token);
    int seat = Tokens.seatFor(hash, call.from().player(), sitting);
    int formerSeat = Tokens.seatEverFor(hash, sitting);
    if (seat != Seats.NONE) {
      comeBack(call, seat, token);
    } else if (formerSeat != Seats.NONE && sitting.end() != null) {
      call.answer(Endings.afterAGame(ErrorCode.BAD_TOKEN, sitting, formerSeat));
    } else {
      call.missed(Endings.BAD_TOKEN);
    }
  }

  private void comeBack(Call call, int seat, String token) {
    boolean clocksWaited = state.clocksWait();
    Member older = audience.in(seat);
    if (older == null) {
      audience.tell(new Event.Presence(seat, true, null), null);
    } else {
      audience.remove(older);
      older.dismiss(Event.Closing.Reason.REPLACED);
    }
    seat(call, seat, token);
    showRoom(call, /* toEveryone= */ clocksWaited && !state.clocksWait());
    call.done();
  }

  private void seat(Call call, int seat, String token) {
    audience.seat(seat, call.from());
    state.connect(seat, true, context.time().now());
    call.reply(joined(seat, token));
    owner.seatsChanged(state.sitting());
  }

  /** Whoever enters gets the state, and then the recent chat. */
  private void showRoom(Call call, boolean toEveryone) {
    if (toEveryone) {
      audience.tell(view(), call);
    } else {
      call.reply(view());
    }
    chat.recent(audience.seatOf(call.from()))
        .forEach(line -> call.from().send(new Notice(line, null)));
  }

  void disconnected(Member member, boolean broke) {
    int seat = audience.seatOf(member);
    if (audience.has(member)) {
      audience.remove(member);
    }
    if (seat != Seats.NONE) {
      state.connect(seat, false, context.time().now());
      audience.tell(new Event.Presence(seat, false, state.attendance.graceMillis()), null);
      if (broke && state.doubtPresence(seat, context.time().now())) {
        audience.tell(view(), null);
      }
      owner.seatsChanged(state.sitting());
    }
  }

  Event.Joined joined(int seat, @Nullable String token) {
    // Its code lets anybody enter, and the room is in the public list.
    String tournament = seat == Seats.NONE ? null : state.sitting().tournament();
    int grace = (int) context.limits().grace().toSeconds();
    return new Event.Joined(state.sitting().code(), seat, token, grace, tournament);
  }

  private Event.State view() {
    return RoomViews.state(state, context.time().now());
  }
}
