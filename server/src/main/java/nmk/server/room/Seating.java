package nmk.server.room;

import static java.util.Objects.requireNonNullElse;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import nmk.protocol.message.ErrorCode;
import nmk.protocol.message.Event;
import nmk.protocol.message.Request;
import nmk.protocol.message.Result;
import nmk.protocol.message.Seats;
import nmk.protocol.message.Settings.Against;
import nmk.protocol.message.Status;
import nmk.server.journal.Entry;
import nmk.server.journal.Sitting;
import nmk.server.journal.Sitting.Occupant;
import org.jspecify.annotations.Nullable;

/** Who comes into a room and goes from it, and how long an empty seat is kept. */
final class Seating {
  private final Room room;
  private final Audience audience;

  /** By seat. It counts only while the seat is held and has no connection. */
  private final long[] awaySince = new long[3];

  Seating(Room room) {
    this.room = room;
    this.audience = room.audience;
    Arrays.fill(awaySince, room.hall.time().now());
  }

  boolean isConnected(int seat) {
    Sitting sitting = room.sitting();
    return (seat == 2 && sitting.isAgainst(Against.COMPUTER))
        || audience.in(sitting.isAgainst(Against.SELF) ? 1 : seat) != null;
  }

  /** Those that the connection in this seat moves for. */
  List<Integer> seatsOf(int seat) {
    return room.sitting().isAgainst(Against.SELF) ? List.of(1, 2) : List.of(seat);
  }

  Set<Integer> absentSeats() {
    return IntStream.rangeClosed(1, room.sitting().occupants().size())
        .filter(seat -> !isConnected(seat))
        .boxed()
        .collect(Collectors.toSet());
  }

  Event.Joined joined(Session session, @Nullable String token) {
    int grace = (int) room.hall.limits().grace().toSeconds();
    return new Event.Joined(room.sitting().code(), audience.seatOf(session), token, grace);
  }

  void admit(Call call) {
    Request request = call.request();
    boolean open = room.table.status() == Status.WAITING && !room.sitting().isDeserted();
    if (request instanceof Request.Join join && open) {
      join(call, join);
    } else if (request instanceof Request.Join join && join.room() == null) {
      room.lobby.handle(call);
    } else if (room.sitting().isDeserted()) {
      call.refuse(ErrorCode.NO_SUCH_ROOM, "That room has closed. List the rooms to find another.");
    } else if (request instanceof Request.Watch watch) {
      audience.spectators().put(call.from(), requireNonNullElse(watch.name(), "spectator"));
      enter(call, null);
      call.answer(room.state());
    } else if (request instanceof Request.Resume resume) {
      resume(call, resume.token());
    } else {
      call.refuse(ErrorCode.ROOM_FULL, "Both seats in that room are taken. You can watch it.");
    }
  }

  private void join(Call call, Request.Join join) {
    String token = Tokens.make(room.hall.services().random());
    Occupant guest =
        new Occupant(requireNonNullElse(join.name(), Seats.name(2)), Tokens.hash(token));
    room.commit(
        call,
        List.of(new Entry.Changed(room.sitting().with(2, guest))),
        () -> welcome(call, 2, token));
  }

  /** Gives a seat to its first connection. */
  void welcome(Call call, int seat, String token) {
    audience.seat(seat, call.from());
    enter(call, token);
    audience.tell(room.state(), call);
  }

  private void resume(Call call, String token) {
    int seat = Tokens.seatFor(token, room.sitting());
    if (seat == Seats.NONE) {
      call.answer(Reception.BAD_TOKEN);
      return;
    }
    Session older = audience.in(seat);
    if (older == null) {
      audience.tell(new Event.Presence(seat, true), null);
    } else {
      older.moveTo(null);
      older.peer().dismiss(new Event.Closing(Event.Closing.Reason.REPLACED));
    }
    audience.seat(seat, call.from());
    for (int own : seatsOf(seat)) {
      if (room.referee.clock.isExcused(own)) {
        room.referee.clock.endExcuse(own, room.hall.time().now());
        room.lobby.tellClocksSoon(room);
      }
    }
    enter(call, token);
    call.answer(room.state());
  }

  private void enter(Call call, @Nullable String token) {
    call.from().moveTo(room);
    call.reply(joined(call.from(), token));
    room.lobby.changed(room);
    if (call.from().isClosed()) {
      room.lost(call.from());
    }
  }

  void lost(Session session) {
    int seat = audience.seatOf(session);
    audience.spectators().remove(session);
    session.moveTo(null);
    if (seat != Seats.NONE) {
      audience.seat(seat, null);
      awaySince[seat] = room.hall.time().now();
      audience.tell(new Event.Presence(seat, false), null);
      room.lobby.changed(room);
    }
  }

  void leave(Call call, int seat) {
    if (seat == Seats.NONE) {
      lost(call.from());
      call.answer(new Event.Left(Seats.NONE));
    } else {
      vacate(call, List.of(seat), room.referee.resignation(seat));
    }
  }

  /** While the other player is there, the absent one's grace counts; otherwise the later one. */
  long graceEnds() {
    long since = Long.MIN_VALUE;
    for (int seat = 1; seat <= 2; seat++) {
      since = isAway(seat) ? Math.max(since, awaySince[seat]) : since;
    }
    return since == Long.MIN_VALUE ? GameTime.NEVER : since + room.hall.limits().grace().toMillis();
  }

  private boolean isAway(int seat) {
    return audience.in(seat) == null && room.sitting().isHeld(seat);
  }

  void expire() {
    List<Integer> away = Stream.of(1, 2).filter(this::isAway).toList();
    int winner = audience.hasPlayer() ? Seats.other(away.get(0)) : Seats.NONE;
    vacate(null, away, Result.of(winner, Result.Reason.ABANDONED));
  }

  /** {@code result} is how that ends the game, if one is running. */
  private void vacate(@Nullable Call call, List<Integer> seats, Result result) {
    Sitting after = room.sitting();
    for (int seat : seats) {
      after = after.without(seat);
    }
    boolean ends = room.table.status() == Status.PLAYING;
    List<Entry> entries =
        new ArrayList<>(
            ends ? room.referee.ending(after, result) : List.of(new Entry.Changed(after)));
    if (after.isDeserted()) {
      entries.add(new Entry.Closed());
    }
    room.commit(
        call,
        entries,
        () -> {
          if (ends) {
            room.referee.tellOver(call);
          }
          seats.forEach(seat -> unseat(seat, call));
          if (room.sitting().isDeserted()) {
            close();
          }
          room.lobby.changed(room);
        });
  }

  private void unseat(int seat, @Nullable Call call) {
    room.offers.clear();
    audience.tell(new Event.Left(seat), call);
    Session session = audience.in(seat);
    if (session != null) {
      session.moveTo(null);
      audience.seat(seat, null);
    }
  }

  private void close() {
    audience.tell(new Event.Left(Seats.NONE), null);
    audience.spectators().keySet().forEach(spectator -> spectator.moveTo(null));
    audience.spectators().clear();
  }
}
