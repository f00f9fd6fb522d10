package nmk.server.room;

import nmk.protocol.message.Status;
import nmk.server.journal.Sitting;
import nmk.server.room.rules.Clocks;
import nmk.server.room.rules.Endings;
import nmk.server.room.rules.Moment;
import nmk.server.room.rules.Referee;
import nmk.server.room.rules.RoomState;
import nmk.server.room.rules.Seating;

/** Ends a turn or a grace when its time is up, and gives back time that a server has taken. */
final class Timekeeper {
  private final RoomContext context;
  private final RoomOwner owner;
  private final RoomState state;
  private final Audience audience;
  private final Committing room;
  private final GameTime.Alarm alarm;

  Timekeeper(
      RoomContext context,
      RoomOwner owner,
      RoomState state,
      Audience audience,
      WorkQueue work,
      Committing room) {
    this.context = context;
    this.owner = owner;
    this.state = state;
    this.audience = audience;
    this.room = room;
    this.alarm = context.time().alarm(() -> work.run(this::ring));
  }

  /** Sets the alarm for whatever is due next, and no later than {@code latest}. */
  void setAlarm(long latest) {
    long due = Math.min(Clocks.flagFalls(state), state.attendance.graceEnds(state.sitting()));
    alarm.set(Math.min(due, latest));
  }

  void stop() {
    alarm.set(Moment.NEVER);
  }

  private void ring() {
    long now = context.time().now();
    Member mover = audience.in(state.holderOf(state.turn()));
    // A move that came in time may still be waiting for the server.
    if (Clocks.flagFalls(state) <= now - (mover == null ? 0 : mover.heldUpMillis())) {
      boolean noShow = state.sitting().tournament() != null && !state.isConnected(state.turn());
      room.commit(
          noShow ? Seating.expire(state, context.now()) : Referee.outOfTime(state, context.now()));
    } else if (state.attendance.graceEnds(state.sitting()) <= now) {
      endGrace();
    }
  }

  void endGrace() {
    Sitting before = state.sitting();
    room.commit(null, Seating.expire(state, context.now()), () -> reportLapsedSeats(before));
  }

  private void reportLapsedSeats(Sitting before) {
    Sitting after = state.sitting();
    for (int seat : before.seats().toArray()) {
      String hash = before.occupant(seat).tokenHash();
      if (hash != null && !after.isHeld(seat) && after.end() == null) {
        owner.seatLapsed(hash, Endings.withoutAGame(after, seat));
      }
    }
  }

  /** Not if the seat has another connection by now. */
  void excuse(Member member, int seat, long millis, boolean untilBack) {
    Member holder = audience.in(seat);
    if ((holder == null || holder.equals(member)) && state.status() == Status.PLAYING) {
      long now = context.time().now();
      state.clock.refund(seat == state.holderOf(state.turn()) ? millis : 0, now);
      if (untilBack) {
        state.clock.await(seat, now);
      }
      owner.clocksChanged(state.sitting());
    }
  }
}
