package nmk.server.room;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.TreeSet;
import java.util.function.LongSupplier;
import nmk.server.room.rules.Moment;

/**
 * The time that clocks and grace are counted in, in milliseconds. It stands still whenever the
 * server cannot take a move.
 */
public final class GameTime {

  public static final Duration TICK = Duration.ofMillis(50);

  /** A longer gap between two ticks means that the server was busy, stopped or asleep. */
  private static final long LONGEST_TICK_NANOS = TICK.toNanos() * 3 / 2;

  /** Those that are due beyond these ring at the next tick, so that moves get through. */
  private static final int ALARMS_A_TICK = 200;

  private final LongSupplier nanos;
  private final TreeSet<Alarm> alarms =
      new TreeSet<>(Comparator.<Alarm>comparingLong(a -> a.at).thenComparingLong(a -> a.number));
  private long lastTick;
  private long nanosAtLastTick;
  private boolean running = true;
  private long alarmsMade;
  private long uncountedNanos;

  GameTime(LongSupplier nanos) {
    this.nanos = nanos;
    this.lastTick = nanos.getAsLong();
  }

  public long now() {
    return counted(nanos.getAsLong()) / 1_000_000;
  }

  public boolean isRunning() {
    return running;
  }

  /** All the time for which it has stood still. */
  public long uncountedMillis() {
    return uncountedNanos / 1_000_000;
  }

  private long counted(long instant) {
    return nanosAtLastTick + (running ? Math.min(instant - lastTick, LONGEST_TICK_NANOS) : 0);
  }

  public void tick(boolean canTakeMoves) {
    long instant = nanos.getAsLong();
    long counted = counted(instant);
    uncountedNanos += (instant - lastTick) - (counted - nanosAtLastTick);
    nanosAtLastTick = counted;
    lastTick = instant;
    running = canTakeMoves;
    List<Alarm> due = new ArrayList<>();
    while (running
        && due.size() < ALARMS_A_TICK
        && !alarms.isEmpty()
        && alarms.first().at <= now()) {
      due.add(alarms.first());
      alarms.first().set(Moment.NEVER);
    }
    // Only now, since an alarm may be set again at once.
    due.forEach(alarm -> alarm.action.run());
  }

  Alarm alarm(Runnable action) {
    return new Alarm(action, alarmsMade++);
  }

  final class Alarm {
    private final Runnable action;
    private final long number;
    private long at = Moment.NEVER;

    private Alarm(Runnable action, long number) {
      this.action = action;
      this.number = number;
    }

    void set(long time) {
      if (time != at) {
        alarms.remove(this);
        at = time;
        if (time != Moment.NEVER) {
          alarms.add(this);
        }
      }
    }
  }
}
