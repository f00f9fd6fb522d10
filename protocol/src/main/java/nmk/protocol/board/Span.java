package nmk.protocol.board;

import org.jspecify.annotations.Nullable;

/** The rows or the columns that are shown, from {@code from} up to but not including {@code to}. */
public record Span(int from, int to) {
  private static final int MARGIN = 2;

  static Span all(int total) {
    return new Span(0, total);
  }

  /**
   * As many of {@code total} as there is room for, around {@code centre}. A board that shifts is
   * hard to follow, so the span from before stays for as long as it shows enough around the centre.
   */
  static Span around(int centre, int room, int total, @Nullable Span before) {
    int size = Math.clamp(room, 1, total);
    int inside = Math.clamp(centre, 0, total - 1);
    int margin = Math.min(MARGIN, (size - 1) / 4);
    if (before != null
        && before.size() == size
        && before.to <= total
        && before.contains(Math.max(0, inside - margin))
        && before.contains(Math.min(total - 1, inside + margin))) {
      return before;
    }
    int from = Math.clamp(inside - size / 2, 0, total - size);
    return new Span(from, from + size);
  }

  int size() {
    return to - from;
  }

  boolean contains(int index) {
    return index >= from && index < to;
  }
}
