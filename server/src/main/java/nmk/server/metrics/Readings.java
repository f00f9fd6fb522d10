package nmk.server.metrics;

import java.time.Duration;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import nmk.protocol.message.ErrorCode;

/** What a server counts about itself, on the rooms' thread. It holds no code and no name. */
public final class Readings {
  /** Times, counted by which of the {@link #BOUNDS} they stay within. */
  public static final class Times {
    public static final List<Duration> BOUNDS =
        IntStream.of(1, 2, 5, 10, 20, 50, 100, 1000).mapToObj(Duration::ofMillis).toList();

    /** The last is for those beyond every bound. */
    public final long[] counts = new long[BOUNDS.size() + 1];

    public long totalNanos;

    public void add(long nanos) {
      int bucket = 0;
      while (bucket < BOUNDS.size() && nanos > BOUNDS.get(bucket).toNanos()) {
        bucket++;
      }
      counts[bucket]++;
      totalNanos += nanos;
    }
  }

  public final Times loopDelays = new Times();
  public final Times commits = new Times();
  public final Map<ErrorCode, Long> refusals = new EnumMap<>(ErrorCode.class);
  public long moves;
  public int connections;
  public int rooms;
}
