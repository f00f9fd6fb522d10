package nmk.server.ai;

import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/**
 * How hard to think about one move.
 *
 * @param level from 1, a beginner, to 5
 * @param thinkMillis the time allowed. A seeded search turns it into a budget of nodes.
 * @param seed makes the answer depend on nothing but the position and this effort
 * @param stop polled by the search, which then answers with the best that it has
 */
public record Effort(
    int level, int thinkMillis, @Nullable Long seed, BooleanSupplier stop, Crew crew) {
  /** On the caller's thread alone, and never stopped early. */
  public Effort(int level, int thinkMillis, @Nullable Long seed) {
    this(level, thinkMillis, seed, () -> false);
  }

  /** On the caller's thread alone. */
  public Effort(int level, int thinkMillis, @Nullable Long seed, BooleanSupplier stop) {
    this(level, thinkMillis, seed, stop, Crew.NOBODY);
  }
}
