package nmk.protocol.message;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** What a player may ask for in the opening of swap2: a side, or to place two more stones. */
public enum Take {
  X,
  O,
  MORE;

  /** As it is typed, and as the wire has it. */
  public String word() {
    return this == MORE ? "more" : name();
  }

  /** Refuses choices that cannot have followed each other in one game. */
  static void checkOrder(@Nullable List<Take> taken) {
    if (taken != null
        && taken.size() > 1
        && (taken.size() > 2 || taken.getFirst() != MORE || taken.getLast() == MORE)) {
      throw new IllegalArgumentException("taken must be one side, or more and then one side");
    }
  }
}
