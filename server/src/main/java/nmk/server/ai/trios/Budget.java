package nmk.server.ai.trios;

import java.util.function.BooleanSupplier;
import nmk.server.ai.Effort;

/** Counts the moves that a search looks at, and says when it must end. */
final class Budget {
  /** What a seeded search may do for each millisecond, about what a slow core does. */
  private static final int MOVES_PER_MILLI = 10_000;

  private static final int MOVES_BETWEEN_POLLS = 2048;

  private final long maxMoves;
  private final BooleanSupplier stop;
  private long moves;
  private long nextPoll;
  private boolean spent;

  private Budget(long maxMoves, BooleanSupplier stop) {
    this.maxMoves = maxMoves;
    this.stop = stop;
  }

  static Budget unlimited() {
    return new Budget(Long.MAX_VALUE, () -> false);
  }

  /**
   * A part of the effort's time, which began at {@code startNanos}. The parts follow each other.
   */
  static Budget of(Effort effort, long startNanos, int fromPercent, int toPercent) {
    long millis = effort.thinkMillis();
    if (effort.seed() != null) {
      return new Budget(millis * MOVES_PER_MILLI * (toPercent - fromPercent) / 100, effort.stop());
    }
    long deadline = startNanos + millis * 1_000_000 * toPercent / 100;
    return new Budget(
        Long.MAX_VALUE, () -> System.nanoTime() - deadline > 0 || effort.stop().getAsBoolean());
  }

  void count(int lookedAt) {
    moves += lookedAt;
    if (moves >= nextPoll) {
      nextPoll = moves + MOVES_BETWEEN_POLLS;
      spent |= moves > maxMoves || stop.getAsBoolean();
    }
  }

  boolean isSpent() {
    return spent;
  }
}
