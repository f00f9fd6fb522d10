package nmk.protocol.message;

import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** A rule that may be added to a game. */
public enum Variant {
  REVERSE,
  FALLEN_ACE,
  SAME,
  PLUS,
  RENJU,
  CARO,
  SWAP2;

  /** As it is typed, and as the wire has it. */
  public String word() {
    return name().toLowerCase(Locale.ROOT);
  }

  /** The others are for K in a row. */
  public boolean isForTrios() {
    return this != RENJU && this != CARO && this != SWAP2;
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
        "a rule is renju, caro or swap2, or in Three Trios one of reverse, fallen_ace, same and plus, not "
            + Printable.quote(word));
  }

  /** The variants in order and once each, if all are for that game. */
  static List<Variant> checked(List<Variant> variants, boolean forTrios) {
    for (Variant variant : variants) {
      if (variant.isForTrios() != forTrios) {
        throw new IllegalArgumentException(
            "the rule " + variant.word() + " needs the game " + (forTrios ? "nmk" : "trios"));
      }
    }
    return variants.stream().distinct().sorted().toList();
  }
}
