package nmk.server.room.rules;

/** How long the turn at hand has lasted, in game time. */
public final class TurnClock {
  private long used;

  /** When it began to run again. That may be yet to come. */
  private long since = Moment.NEVER;

  /** A bit for each seat without whose player no clock runs. */
  private int awaited;

  void begin(long now) {
    used = 0;
    since = awaited == 0 ? now : Moment.NEVER;
  }

  long elapsed(long now) {
    return used + (now > since ? now - since : 0);
  }

  /** When the turn will have lasted that long. */
  long reaches(long millis) {
    return since == Moment.NEVER ? Moment.NEVER : since + millis - used;
  }

  boolean isWaitingForAPlayer() {
    return awaited != 0;
  }

  /** Stands still until that seat's player has come. */
  public void await(int seat, long now) {
    awaited |= 1 << seat;
    standUntil(Moment.NEVER, now);
  }

  void stopAwaiting(int seat, long now) {
    if (awaited == 1 << seat) {
      since = now;
    }
    awaited &= ~(1 << seat);
  }

  public void standUntil(long then, long now) {
    used = elapsed(now);
    since = awaited == 0 ? then : Moment.NEVER;
  }

  /** Gives back time that this turn has taken. */
  public void refund(long millis, long now) {
    used -= Math.min(millis, elapsed(now));
  }
}
