package nmk.server.room;

import io.github.bucket4j.Bucket;
import io.github.bucket4j.TimeMeter;
import io.github.bucket4j.local.SynchronizationStrategy;
import java.time.Duration;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/** How often something may be done. */
final class Allowance {
  private static final Allowance UNLIMITED = new Allowance(null, 0);

  private final @Nullable Bucket bucket;
  private final long burst;

  private Allowance(@Nullable Bucket bucket, long burst) {
    this.bucket = bucket;
    this.burst = burst;
  }

  static Allowance of(Hall hall, long perSecond, long burst) {
    if (hall.limits().rate() == 0) {
      return UNLIMITED;
    }
    return new Allowance(
        Bucket.builder()
            .addLimit(limit -> limit.capacity(burst).refillGreedy(perSecond, Duration.ofSeconds(1)))
            .withCustomTimePrecision(new Meter(hall.services().nanos()))
            .withSynchronizationStrategy(SynchronizationStrategy.NONE)
            .build(),
        burst);
  }

  boolean take() {
    return bucket == null || bucket.tryConsume(1);
  }

  /** Takes it even if that means a debt, and returns the nanoseconds until the debt is paid. */
  long borrow(long amount) {
    return bucket == null ? 0 : bucket.consumeIgnoringRateLimits(amount);
  }

  boolean isSpent() {
    return bucket != null && bucket.getAvailableTokens() <= 0;
  }

  boolean isUntouched() {
    return bucket == null || bucket.getAvailableTokens() == burst;
  }

  private record Meter(LongSupplier nanos) implements TimeMeter {
    @Override
    public long currentTimeNanos() {
      return nanos.getAsLong();
    }

    @Override
    public boolean isWallClockBased() {
      return false;
    }
  }
}
