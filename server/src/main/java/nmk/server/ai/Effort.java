package nmk.server.ai;

import java.util.SplittableRandom;
import java.util.function.BooleanSupplier;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;

/**
 * How hard to think about one move.
 *
 * @param level from 1, a beginner, to 5, in tenths
 * @param thinkMillis the time allowed. A seeded search turns it into a budget of nodes.
 * @param usualShare of that time, after which level 5 begins no deeper search. It is stretched when
 *     the best move is in doubt or the game is young or level, and shrunk in the opposite cases.
 * @param seed makes the answer depend on nothing but the position and this effort
 * @param stop polled by the search, which then answers with the best that it has
 */
public record Effort(
    double level,
    int thinkMillis,
    double usualShare,
    @Nullable Long seed,
    BooleanSupplier stop,
    Crew crew) {

  /** For when somebody waits for the answer. A move then takes a third of its time on average. */
  public static final double USUAL_SHARE = 0.4;

  /** The share for when time that is saved serves nobody. Nothing can shrink it. */
  public static final double WHOLE_TIME = Double.POSITIVE_INFINITY;

  /**
   * One weak move spoils many strong ones, so the tenths lean to the level above. With this
   * exponent, level 2.5 makes 59% of its moves as level 3.
   */
  private static final double LEAN = 0.75;

  /** On the caller's thread alone, and never stopped early. */
  public Effort(double level, int thinkMillis, @Nullable Long seed) {
    this(level, thinkMillis, seed, () -> false);
  }

  /** On the caller's thread alone. */
  public Effort(double level, int thinkMillis, @Nullable Long seed, BooleanSupplier stop) {
    this(level, thinkMillis, USUAL_SHARE, seed, stop, Crew.NOBODY);
  }

  /**
   * The whole level that makes this move. A level between two plays each move as one of them. A
   * whole level takes no number from {@code random}.
   */
  public int drawWholeLevel(RandomGenerator random) {
    int below = (int) level;
    return level > below && random.nextDouble() < Math.pow(level - below, LEAN) ? below + 1 : below;
  }

  /** The number of stones gives each move of a seeded game its own luck. */
  public SplittableRandom randomAt(int stones) {
    return seed == null
        ? new SplittableRandom()
        : new SplittableRandom(new SplittableRandom(seed).nextLong() + stones);
  }

  public Effort withUsualShare(double usualShare) {
    return new Effort(level, thinkMillis, usualShare, seed, stop, crew);
  }

  public Effort withThinkMillis(int thinkMillis) {
    return new Effort(level, thinkMillis, usualShare, seed, stop, crew);
  }

  public Effort withCrew(Crew crew) {
    return new Effort(level, thinkMillis, usualShare, seed, stop, crew);
  }
}
