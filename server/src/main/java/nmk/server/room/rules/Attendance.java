package nmk.server.room.rules;

import nmk.server.journal.Sitting;

/** Which seats have a connection, and for how long those without one are kept. */
public final class Attendance {
  private static final long PRESENT = Long.MIN_VALUE;

  private final long graceMillis;
  private long firstAwaySince;
  private long secondAwaySince;

  /** Nobody is there yet. */
  Attendance(long graceMillis, long now) {
    this.graceMillis = graceMillis;
    firstAwaySince = now;
    secondAwaySince = now;
  }

  void set(int seat, boolean connected, long now) {
    if (seat == 1) {
      firstAwaySince = connected ? PRESENT : now;
    } else {
      secondAwaySince = connected ? PRESENT : now;
    }
  }

  boolean isConnected(int seat) {
    return awaySince(seat) == PRESENT;
  }

  public boolean isAnybodyConnected() {
    return isConnected(1) || isConnected(2);
  }

  /** Whether a person holds the seat, and has no connection. */
  boolean isAway(int seat, Sitting sitting) {
    return !isConnected(seat) && sitting.isHeld(seat);
  }

  public long graceMillis() {
    return graceMillis;
  }

  /** While the other player is there, the absent one's grace counts; otherwise the later one. */
  public long graceEnds(Sitting sitting) {
    long since = PRESENT;
    for (int seat = 1; seat <= 2; seat++) {
      since = isAway(seat, sitting) ? Math.max(since, awaySince(seat)) : since;
    }
    return since == PRESENT ? Moment.NEVER : since + graceMillis;
  }

  private long awaySince(int seat) {
    return seat == 1 ? firstAwaySince : secondAwaySince;
  }
}
