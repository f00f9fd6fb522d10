package nmk.server.game;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** SplitMix64, spelled out: stored games are dealt again, so no new JDK may change a shuffle. */
public final class SplitMix {
  /** The step from one state to the next. */
  public static final long GAMMA = 0x9E3779B97F4A7C15L;

  private SplitMix() {}

  public static long mix(long value) {
    return scramble(value + GAMMA);
  }

  /** The finaliser: each bit of the result depends on every bit of the state. */
  public static long scramble(long state) {
    long bits = (state ^ (state >>> 30)) * 0xBF58476D1CE4E5B9L;
    bits = (bits ^ (bits >>> 27)) * 0x94D049BB133111EBL;
    return bits ^ (bits >>> 31);
  }

  public static <T> List<T> shuffled(List<T> items, long seed) {
    List<T> order = new ArrayList<>(items);
    long start = mix(seed);
    for (int left = order.size(); left > 1; left--) {
      long random = mix(start + left * GAMMA);
      Collections.swap(order, left - 1, (int) Long.remainderUnsigned(random, left));
    }
    return order;
  }
}
