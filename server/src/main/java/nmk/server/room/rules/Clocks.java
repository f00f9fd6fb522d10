package nmk.server.room.rules;

import java.util.List;
import nmk.protocol.message.Seats;
import nmk.protocol.message.TimeControl;
import nmk.server.journal.Sitting;
import org.jspecify.annotations.Nullable;

/** Reads a room's clocks. Each list has both seats' milliseconds, and is null in a game without. */
public final class Clocks {
  private Clocks() {}

  public static @Nullable List<Long> at(RoomState state, long now) {
    Sitting.End end = state.sitting().end();
    return end != null ? end.clocks() : charged(state, now, 0);
  }

  static @Nullable List<Long> afterAMove(RoomState state, long now) {
    TimeControl control = state.control();
    return control == null ? null : charged(state, now, 1000L * control.increment());
  }

  private static @Nullable List<Long> charged(RoomState state, long now, long bonus) {
    List<Long> before = state.clocksAtTurn();
    int turn = state.turn();
    if (before == null || turn == Seats.NONE) {
      return before;
    }
    long left = Math.max(0, before.get(turn - 1) - state.clock.elapsed(now)) + bonus;
    return turn == 1 ? List.of(left, before.get(1)) : List.of(before.get(0), left);
  }

  /** The game time at which the seat to move runs out. */
  public static long flagFalls(RoomState state) {
    List<Long> clocks = state.clocksAtTurn();
    int turn = state.turn();
    return clocks == null || turn == Seats.NONE
        ? Moment.NEVER
        : state.clock.reaches(clocks.get(turn - 1));
  }
}
