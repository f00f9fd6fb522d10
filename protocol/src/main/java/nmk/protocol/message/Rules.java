package nmk.protocol.message;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What decides a game of K in a row, besides the size of its board.
 *
 * @param exact whether a line longer than K does not win. Renju and caro decide that themselves.
 * @param variants null if there are none
 */
public record Rules(boolean exact, @WireName("rules") @Nullable List<Variant> variants) {
  public static final Rules FREE = new Rules(false, null);
  public static final Rules EXACT = new Rules(true, null);
  public static final Rules RENJU = new Rules(false, List.of(Variant.RENJU));
  public static final Rules CARO = new Rules(false, List.of(Variant.CARO));

  /** All but those with swap2. Files of self-play go by this order. */
  public static final List<Rules> ALL = List.of(FREE, EXACT, RENJU, CARO);

  private static final int LEAST_K_OF_SWAP2 = 4;

  public Rules {
    variants =
        variants == null || variants.isEmpty()
            ? null
            : Variant.checked(variants, /* forTrios= */ false);
    List<Variant> ofLines = variants == null ? List.of() : withoutSwap2(variants);
    if (ofLines.size() > 1) {
      throw new IllegalArgumentException("renju and caro differ in which lines win; choose one");
    }
    if (!ofLines.isEmpty() && exact) {
      throw new IllegalArgumentException(
          ofLines.getFirst().word() + " says itself which lines win; leave out exact");
    }
  }

  public boolean hasSwap2() {
    return variants != null && variants.contains(Variant.SWAP2);
  }

  /** The rules of the stones alone. Swap2 says only who places them. */
  public Rules withoutSwap2() {
    return variants == null ? this : new Rules(exact, withoutSwap2(variants));
  }

  private static List<Variant> withoutSwap2(List<Variant> variants) {
    return variants.stream().filter(variant -> variant != Variant.SWAP2).toList();
  }

  public boolean isRenju() {
    return variants != null && variants.contains(Variant.RENJU);
  }

  public boolean isCaro() {
    return variants != null && variants.contains(Variant.CARO);
  }

  /** Whether any K in a row win, whatever stands next to them. */
  public boolean isFree() {
    return !exact && !isRenju() && !isCaro();
  }

  /** Whether a line longer than K wins for X, or else for O. */
  public boolean longerLineWins(boolean forX) {
    return isFree() || (isRenju() && !forX);
  }

  /** The board for these rules where none is chosen, and {@code usual} is the one for any game. */
  public Size usualBoard(Size usual) {
    return variants == null || usual.k() == Size.GOMOKU.k() ? usual : Size.GOMOKU;
  }

  public void check(Size size) {
    if (isRenju() && size.k() != Size.GOMOKU.k()) {
      throw new IllegalArgumentException("renju needs five in a row, not " + size.k());
    }
    if (hasSwap2() && size.k() < LEAST_K_OF_SWAP2) {
      throw new IllegalArgumentException(
          "swap2 needs at least four in a row, or X could win before the sides are chosen");
    }
  }

  /** The words that choose these rules, each after a space. It is empty for the free ones. */
  public String suffix() {
    StringBuilder words = new StringBuilder(exact ? " exact" : "");
    if (variants != null) {
      variants.forEach(variant -> words.append(' ').append(variant.word()));
    }
    return words.toString();
  }
}
