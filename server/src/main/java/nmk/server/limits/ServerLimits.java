package nmk.server.limits;

import java.util.concurrent.Executor;
import java.util.function.LongSupplier;
import nmk.server.metrics.Readings;

/** What all clients of a server draw on. */
public final class ServerLimits {
  private static final int TICKS_A_SWEEP = 1200;

  public final Allowance.Maker allowances;
  public final Census census;
  final Limits limits;
  final Guesses guesses;
  final LongJobs longJobs;
  private long ticks;

  /** {@code thread} is the rooms'. */
  public ServerLimits(
      Limits limits, long heapBytes, LongSupplier nanos, Executor thread, Readings readings) {
    this.limits = limits;
    allowances = new Allowance.Maker(nanos, /* lifted= */ limits.rate() == 0);
    census = new Census(limits, heapBytes, allowances, readings);
    guesses = new Guesses(allowances);
    longJobs = new LongJobs(nanos, thread);
  }

  public void tick() {
    guesses.tick();
    if (++ticks % TICKS_A_SWEEP == 0) {
      census.forgetIdleAddresses();
    }
  }
}
