package nmk.server.room;

/**
 * How long the turn at hand has lasted, in game time. It stands still while the seat to move is
 * excused, because the server keeps that player from moving.
 */
final class TurnClock {
  private int turn;
  private long began;
  private long stoppedAt = GameTime.NEVER;

  /** A bit for each seat. */
  private int excused;

  void begin(int seat, long now) {
    turn = seat;
    began = now;
    stoppedAt = isExcused(seat) ? now : GameTime.NEVER;
  }

  long elapsed(long now) {
    return Math.max(0, Math.min(now, stoppedAt) - began);
  }

  /** When the turn will have lasted that long. */
  long reaches(long millis) {
    return stoppedAt == GameTime.NEVER ? began + millis : GameTime.NEVER;
  }

  boolean isExcused(int seat) {
    return (excused & (1 << seat)) != 0;
  }

  void excuse(int seat, long now) {
    excused |= 1 << seat;
    stoppedAt = seat == turn ? Math.min(stoppedAt, now) : stoppedAt;
  }

  void endExcuse(int seat, long now) {
    excused &= ~(1 << seat);
    if (seat == turn) {
      began = now - elapsed(now);
      stoppedAt = GameTime.NEVER;
    }
  }

  /** Gives time of this turn back to the seat, if the turn is its. */
  void refund(int seat, long millis, long now) {
    began += seat == turn ? Math.min(millis, elapsed(now)) : 0;
  }
}
