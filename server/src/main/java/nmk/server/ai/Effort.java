package nmk.server.ai;

import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/**
 * How hard to think about one move.
 *
 * @param level from 1, a beginner, to 5
 * @param thinkMillis the time allowed. A seeded search turns it into a budget of nodes.
 * @param usualShare of that time. Level 5 begins no deeper search after this part of it, unless the
 *     best move is in doubt.
 * @param seed makes the answer depend on nothing but the position and this effort
 * @param stop polled by the search, which then answers with the best that it has
 */
public record Effort(
    int level,
    int thinkMillis,
    double usualShare,
    @Nullable Long seed,
    BooleanSupplier stop,
    Crew crew) {

  /** For when somebody waits for the answer. A move then takes about half of its time. */
  public static final double USUAL_SHARE = 0.4;

  /** On the caller's thread alone, and never stopped early. */
  public Effort(int level, int thinkMillis, @Nullable Long seed) {
    this(level, thinkMillis, seed, () -> false);
  }

  /** On the caller's thread alone. */
  public Effort(int level, int thinkMillis, @Nullable Long seed, BooleanSupplier stop) {
    this(level, thinkMillis, USUAL_SHARE, seed, stop, Crew.NOBODY);
  }

  public Effort withUsualShare(double usualShare) {
    return new Effort(level, thinkMillis, usualShare, seed, stop, crew);
  }

  public Effort withCrew(Crew crew) {
    return new Effort(level, thinkMillis, usualShare, seed, stop, crew);
  }
}
