package nmk.protocol.message;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The game that a {@code join} asks for: the fields of a {@link Setup}, each of them optional. */
public record GameFilter(
    @Nullable String game,
    @Flat @Nullable Size size,
    @Nullable Boolean exact,
    @Nullable List<String> grid,
    @Nullable List<Card> cards,
    @Nullable List<Variant> rules,
    @Nullable Boolean shuffle) {
  /** Any game of K in a row without a variant. */
  public static final GameFilter NONE = new GameFilter(null, null, null, null, null, null, null);

  private static final String NMK = "nmk";
  private static final String TRIOS = "trios";

  public GameFilter {
    if (TRIOS.equals(game)) {
      if (size != null || exact != null) {
        throw new IllegalArgumentException("rows, cols, k and exact are not for the game trios");
      }
      Setup.Trios checked = trios(grid, cards, rules, shuffle);
      grid = grid == null ? null : checked.grid();
      rules = rules == null ? null : checked.rules();
    } else if (game != null && !game.equals(NMK)) {
      throw new IllegalArgumentException("The field \"game\" must be one of nmk, trios");
    } else if (grid != null || cards != null || shuffle != null) {
      throw new IllegalArgumentException("grid, cards and shuffle need the game trios");
    } else {
      Rules checked = new Rules(Boolean.TRUE.equals(exact), rules);
      rules = new Setup.Nmk(size, checked).rules().variants();
    }
  }

  /** As far as a list can show. */
  public boolean passes(Summary summary) {
    if (summary instanceof Summary.Trios trios) {
      return TRIOS.equals(game)
          && agrees(rules, trios.rules())
          && (grid == null
              || (grid.size() == trios.rows() && grid.getFirst().length() == trios.cols()));
    }
    Summary.Nmk nmk = (Summary.Nmk) summary;
    // Nobody is put into a game with fouls or blocks who has not asked for it.
    return !TRIOS.equals(game)
        && agrees(size, nmk.size())
        && agrees(exact, nmk.rules().exact())
        && Objects.equals(rules, nmk.rules().variants());
  }

  /** The setup must have nothing left out. */
  public boolean passes(Setup setup) {
    return passes(Summary.of(setup))
        && (!(setup instanceof Setup.Trios trios)
            || (agrees(grid, trios.grid())
                && agrees(cards, trios.cards())
                && agrees(shuffle, trios.shuffle())));
  }

  private static boolean agrees(@Nullable Object wanted, @Nullable Object found) {
    return wanted == null || wanted.equals(found);
  }

  /** A setup that passes. {@code usual} is what the server plays when nothing is asked for. */
  public Setup setup(Setup.Nmk usual) {
    if (TRIOS.equals(game)) {
      return trios(grid, cards, rules, shuffle);
    }
    boolean usuallyExact = size == null && rules == null && usual.rules().exact();
    Rules chosen = new Rules(requireNonNullElse(exact, usuallyExact), rules);
    return new Setup.Nmk(
        size == null ? chosen.usualBoard(requireNonNull(usual.size())) : size, chosen);
  }

  private static Setup.Trios trios(
      @Nullable List<String> grid,
      @Nullable List<Card> cards,
      @Nullable List<Variant> rules,
      @Nullable Boolean shuffle) {
    Setup.Trios usual = Setup.Trios.DEFAULT;
    return new Setup.Trios(
        requireNonNullElse(grid, usual.grid()),
        cards,
        requireNonNullElse(rules, usual.rules()),
        requireNonNullElse(shuffle, usual.shuffle()));
  }
}
