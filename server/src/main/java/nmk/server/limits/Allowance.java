package nmk.server.limits;

import io.github.bucket4j.Bucket;
import io.github.bucket4j.TimeMeter;
import io.github.bucket4j.local.SynchronizationStrategy;
import java.time.Duration;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/** How often something may be done. */
public final class Allowance {
  private static final Allowance UNLIMITED = new Allowance(null, 0);

  private final @Nullable Bucket bucket;
  private final long burst;

  private Allowance(@Nullable Bucket bucket, long burst) {
    this.bucket = bucket;
    this.burst = burst;
  }

  /** Makes allowances on one clock. If limits of rate are lifted, they never run out. */
  public record Maker(LongSupplier nanos, boolean lifted) {
    public Allowance make(long perSecond, long burst) {
      return lifted ? UNLIMITED : of(nanos, perSecond, Duration.ofSeconds(1), burst);
    }

    Allowance makeSlow(long perMinute, long burst) {
      return lifted ? UNLIMITED : of(nanos, perMinute, Duration.ofMinutes(1), burst);
    }
  }

  private static Allowance of(LongSupplier nanos, long count, Duration period, long burst) {
    return new Allowance(
        Bucket.builder()
            .addLimit(limit -> limit.capacity(burst).refillGreedy(count, period))
            .withCustomTimePrecision(new Meter(nanos))
            .withSynchronizationStrategy(SynchronizationStrategy.NONE)
            .build(),
        burst);
  }

  public boolean take() {
    return bucket == null || bucket.tryConsume(1);
  }

  /** Takes it even if that means a debt, and returns the nanoseconds until the debt is paid. */
  public long borrow(long amount) {
    return bucket == null ? 0 : bucket.consumeIgnoringRateLimits(amount);
  }

  public boolean isSpent() {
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
