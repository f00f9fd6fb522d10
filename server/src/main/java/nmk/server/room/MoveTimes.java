package nmk.server.room;

import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Both seats' milliseconds after each move of a game, without an object for each. */
public final class MoveTimes {
  private long[] pairs = {};

  /** {@code clocks} is null in a game without them. */
  public void set(int ply, @Nullable List<Long> clocks) {
    if (clocks != null) {
      pairs = pairs.length < 2 * ply ? Arrays.copyOf(pairs, 3 * ply + 8) : pairs;
      pairs[2 * ply - 2] = clocks.get(0);
      pairs[2 * ply - 1] = clocks.get(1);
    }
  }

  public @Nullable List<Long> after(int ply) {
    return pairs.length == 0 ? null : List.of(pairs[2 * ply - 2], pairs[2 * ply - 1]);
  }
}
