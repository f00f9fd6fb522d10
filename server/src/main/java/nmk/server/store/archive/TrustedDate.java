package nmk.server.store.archive;

import java.time.Duration;
import java.time.Instant;

/**
 * The date by which games grow old. It is the machine's, unless that has jumped. Then it goes on
 * from where it was, and if it is behind it runs twice as fast: a server that was only switched off
 * for a while catches up, and a wrong date can be put right before it has done much harm.
 */
final class TrustedDate {
  /** A step of the machine's date up to this is believed. */
  static final Duration TOLERANCE = Duration.ofDays(1);

  private Instant date;

  TrustedDate(Instant last) {
    date = last;
  }

  /** {@code elapsed} is the time since the last call by a clock that cannot be set. */
  Instant advance(Instant machine, Duration elapsed) {
    Instant expected = date.plus(elapsed);
    if (Duration.between(expected, machine).abs().compareTo(TOLERANCE) <= 0) {
      date = machine;
    } else if (machine.isAfter(expected)) {
      Instant faster = expected.plus(elapsed);
      date = faster.isBefore(machine) ? faster : machine;
    } else {
      date = expected;
    }
    return date;
  }
}
