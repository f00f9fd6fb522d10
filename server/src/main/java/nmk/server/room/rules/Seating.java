package nmk.server.room.rules;

import java.util.List;
import java.util.stream.Stream;
import nmk.protocol.message.ErrorCode;
import nmk.protocol.message.Event;
import nmk.protocol.message.Result;
import nmk.protocol.message.Seats;
import nmk.protocol.message.Status;
import nmk.server.journal.Entry;
import nmk.server.journal.Sitting;
import nmk.server.room.rules.Verdict.Change;
import nmk.server.room.rules.Verdict.Refusal;

/** The rules for taking a seat, and for giving it up. */
public final class Seating {
  private static final Refusal FULL =
      new Refusal(ErrorCode.ROOM_FULL, "Both seats in that room are taken. You can watch it.");

  private static final Refusal RATED =
      new Refusal(ErrorCode.NOT_REGISTERED, "That game is rated, so you need a registered name.");

  private static final Refusal OWN_GAME =
      new Refusal(
          ErrorCode.NOT_ALLOWED, "That game is rated, so you cannot play it against yourself.");

  /** A program that leaves each game when it is over may already have been seated for the next. */
  private static final Refusal JUST_SEATED =
      new Refusal(
          ErrorCode.NOT_ALLOWED, "A round has just begun. To give this game up, resign or retire.");

  private Seating() {}

  /** It tells nothing: the new state follows once the guest's connection is in the seat. */
  public static Verdict join(RoomState state, Sitting.Occupant guest) {
    int seat = state.sitting().openSeat();
    if (seat != Seats.NONE && state.sitting().settings().isRated()) {
      Long host = state.sitting().occupant(Seats.other(seat)).player();
      if (guest.player() == null) {
        return RATED;
      }
      if (guest.player().equals(host)) {
        return OWN_GAME;
      }
    }
    return seat == Seats.NONE
        ? FULL
        : new Change(
            List.of(new Entry.Changed(state.sitting().with(seat, guest))), List.of(), false);
  }

  public static Verdict leave(RoomState state, int seat, Moment now) {
    if (state.sitting().tournament() != null && !state.hasMoved(seat)) {
      return JUST_SEATED;
    }
    return vacate(state, List.of(seat), Referee.resignation(state, seat), now);
  }

  /** The grace of those who are away is over. */
  public static Change expire(RoomState state, Moment now) {
    List<Integer> away =
        Stream.of(1, 2).filter(seat -> state.attendance.isAway(seat, state.sitting())).toList();
    boolean oneIsThere =
        state.sitting().isSerious() ? away.size() == 1 : state.attendance.isAnybodyConnected();
    int winner = oneIsThere ? Seats.other(away.getFirst()) : Seats.NONE;
    return vacate(state, away, Result.of(winner, Result.Reason.ABANDONED), now);
  }

  /** {@code result} is how that ends the game, if one is under way. */
  private static Change vacate(RoomState state, List<Integer> seats, Result result, Moment now) {
    if (state.sitting().tournament() != null) {
      return Referee.end(state, result, now);
    }
    Sitting after = state.sitting();
    for (int seat : seats) {
      after = after.without(seat);
    }
    boolean playing = state.status() == Status.PLAYING;
    if (playing && !after.isDeserted() && !state.hasMoved(seats.getFirst())) {
      return reopen(state.sitting(), seats.getFirst());
    }
    Change change =
        playing
            ? Referee.end(state, after, result, now)
            : new Change(List.of(new Entry.Changed(after)), List.of(), false);
    for (int seat : seats) {
      change = change.then(Change.telling(new Event.Left(seat)));
    }
    return after.isDeserted()
        ? change.then(
            new Change(List.of(new Entry.Closed()), List.of(new Event.Left(Seats.NONE)), false))
        : change;
  }

  /** A seat that is left before its player's first move opens again, with no result. */
  private static Change reopen(Sitting sitting, int seat) {
    return new Change(
        List.of(
            new Entry.Undone(sitting.openingMoves()), new Entry.Changed(sitting.reopened(seat))),
        List.of(new Event.Left(seat)),
        true);
  }
}
