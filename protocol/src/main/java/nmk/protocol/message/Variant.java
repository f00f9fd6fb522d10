package nmk.protocol.message;

import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** A rule that may be added to Three Trios. */
public enum Variant {
  REVERSE,
  FALLEN_ACE,
  SAME,
  PLUS;

  /** As it is typed, and as the wire has it. */
  public String word() {
    return name().toLowerCase(Locale.ROOT);
  }

  /** Reads words such as {@code reverse,same}. */
  public static List<Variant> parse(String words) {
    return Stream.of(words.split("[,\\s]+", -1))
        .filter(word -> !word.isEmpty())
        .map(Variant::named)
        .toList();
  }

  private static Variant named(String word) {
    for (Variant variant : values()) {
      if (variant.word().equalsIgnoreCase(word)) {
        return variant;
      }
    }
    throw new IllegalArgumentException(
        "a rule is one of reverse, fallen_ace, same and plus, not " + Printable.quote(word));
  }
}
