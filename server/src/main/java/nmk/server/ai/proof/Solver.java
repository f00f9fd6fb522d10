package nmk.server.ai.proof;

import java.util.Optional;
import java.util.function.LongConsumer;
import nmk.protocol.message.Rules;
import nmk.protocol.message.Size;
import nmk.server.game.nmk.Mark;
import nmk.server.game.nmk.Position;

/** Proves the value of an empty board. */
public final class Solver {
  /** The second player never wins: the first could steal the strategy. So the rest are draws. */
  public record Proof(boolean firstPlayerWins, long positions) {}

  /** 64 MB. */
  private static final int TABLE_BITS = 22;

  private Solver() {}

  /** Why this game is beyond the solver, if it is. */
  public static Optional<String> refusal(Size size, Rules rules) {
    int cells = size.rows() * size.cols();
    if (cells > Layout.MAX_CELLS) {
      return Optional.of(
          "The solver takes at most "
              + Layout.MAX_CELLS
              + " cells; "
              + size
              + " has "
              + cells
              + ".");
    }
    if (rules.hasSwap2()) {
      return Optional.of("The solver does not take swap2: it proves only what X can force.");
    }
    if (Layout.mayStoneHurt(Position.empty(size, rules))) {
      return Optional.of(
          (rules.exact()
                  ? "The solver takes --exact only where K is the longer side"
                  : "The solver does not take" + rules.suffix())
              + ": its proofs rest on one more"
              + " stone never hurting its owner.");
    }
    return Optional.empty();
  }

  /** K or more win. {@code progress} is told the number of positions so far, very often. */
  public static Proof solve(Size size, LongConsumer progress) {
    refusal(size, Rules.FREE)
        .ifPresent(reason -> {
          throw new IllegalArgumentException(reason);
        });
    Layout layout = new Layout(Position.empty(size));
    ProofTable table = new ProofTable(Math.min(TABLE_BITS, 2 + size.rows() * size.cols()));
    ProofSearch search = new ProofSearch(layout.symmetries(), table, progress);
    boolean wins = search.wins(layout.windows(Mark.X), layout.windows(Mark.O), true);
    return new Proof(wins, search.nodes());
  }
}
