package nmk.server.limits;

import java.util.Comparator;
import java.util.HashMap;
import java.util.Map;
import java.util.NavigableSet;
import java.util.TreeSet;

/**
 * The rooms of one address that have no player and nothing to lose: nobody has moved in them, or
 * they were dropped within moments of opening. They make way when the address is at its cap, or one
 * careless program would lock out a whole school.
 */
public final class DroppedRooms {
  private static final long MOMENT_MILLIS = 10_000;

  private record Dropped(long usedMillis, long serial, Runnable close) {}

  /** A person's room has been used for longer than a program's, and so is the last to go. */
  private final NavigableSet<Dropped> leastUsedFirst =
      new TreeSet<>(
          Comparator.comparingLong(Dropped::usedMillis)
              .thenComparing(Dropped::serial, Comparator.reverseOrder()));

  private final Map<Long, Dropped> bySerial = new HashMap<>();

  /** The room has had no player since {@code usedMillis} after it was opened. */
  public void add(long serial, long usedMillis, boolean playedIn, Runnable close) {
    Dropped room = new Dropped(usedMillis, serial, close);
    if ((!playedIn || usedMillis < MOMENT_MILLIS) && bySerial.putIfAbsent(serial, room) == null) {
      leastUsedFirst.add(room);
    }
  }

  public void remove(long serial) {
    Dropped room = bySerial.remove(serial);
    if (room != null) {
      leastUsedFirst.remove(room);
    }
  }

  /** False if there is none. */
  boolean closeOne() {
    Dropped room = leastUsedFirst.pollFirst();
    if (room != null) {
      bySerial.remove(room.serial);
      room.close.run();
    }
    return room != null;
  }
}
