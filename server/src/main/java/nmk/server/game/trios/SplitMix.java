package nmk.server.game.trios;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** SplitMix64, spelled out: stored games are dealt again, so no new JDK may change a shuffle. */
final class SplitMix {
  private static final long GAMMA = 0x9E3779B97F4A7C15L;

  private SplitMix() {}

  static long mix(long value) {
    long bits = value + GAMMA;
    bits = (bits ^ (bits >>> 30)) * 0xBF58476D1CE4E5B9L;
    bits = (bits ^ (bits >>> 27)) * 0x94D049BB133111EBL;
    return bits ^ (bits >>> 31);
  }

  static <T> List<T> shuffled(List<T> items, long seed) {
    List<T> order = new ArrayList<>(items);
    long start = mix(seed);
    for (int left = order.size(); left > 1; left--) {
      long random = mix(start + left * GAMMA);
      Collections.swap(order, left - 1, (int) Long.remainderUnsigned(random, left));
    }
    return order;
  }
}
