package nmk.protocol.message;

import org.jspecify.annotations.Nullable;

/**
 * What a room's creator chooses, whatever the game.
 *
 * @param level one of the {@link Levels}
 * @param think the computer's time for a move, in milliseconds
 * @param first the seat that starts the game at hand
 * @param rated true if the games change the ratings of their players, and otherwise left out
 */
public record Settings(
    Against opponent,
    double level,
    int think,
    @Nullable Long seed,
    @WireName("private") boolean hidden,
    @Nullable TimeControl clock,
    int first,
    @Nullable Boolean rated) {

  public static final int MAX_LEVEL = 5;

  /** Supplies each field that a request leaves out. */
  public static final Settings DEFAULT =
      new Settings(Against.COMPUTER, 3, 1000, null, false, null, 1, null);

  public enum Against {
    COMPUTER,
    HUMAN,
    SELF
  }

  public Settings {
    Levels.checked(level);
    Checks.range("think", think, 1, Integer.MAX_VALUE);
    Checks.range("first", first, 1, 2);
    rated = Boolean.TRUE.equals(rated) ? true : null;
  }

  public boolean isRated() {
    return rated != null;
  }

  public Settings ratedIf(boolean rated) {
    return new Settings(opponent, level, think, seed, hidden, clock, first, rated);
  }

  public Settings against(Against opponent, double level) {
    return new Settings(opponent, level, think, seed, hidden, clock, first, rated);
  }

  public Settings startedBy(int first) {
    return new Settings(opponent, level, think, seed, hidden, clock, first, rated);
  }

  public Settings timed(@Nullable TimeControl clock) {
    return new Settings(opponent, level, think, seed, hidden, clock, first, rated);
  }

  public Settings hiding(boolean hidden) {
    return new Settings(opponent, level, think, seed, hidden, clock, first, rated);
  }
}
