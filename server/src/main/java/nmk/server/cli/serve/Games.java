package nmk.server.cli.serve;

import static java.util.Objects.requireNonNull;

import nmk.protocol.message.Action;
import nmk.protocol.message.Layouts;
import nmk.protocol.message.Rules;
import nmk.protocol.message.Settings;
import nmk.protocol.message.Setup;
import nmk.protocol.message.Size;
import nmk.server.ai.Advice;
import nmk.server.ai.Effort;
import nmk.server.ai.Opponent;
import nmk.server.ai.coach.Explanation;
import nmk.server.ai.nmk.NmkOpponent;
import nmk.server.ai.trios.TriosOpponent;
import nmk.server.game.Game;
import nmk.server.game.Rulebook;
import nmk.server.game.nmk.NmkGame;
import nmk.server.game.trios.TriosGame;

/** The games that this program plays: their rules, and who plays them for the computer. */
public final class Games implements Rulebook, Opponent {
  /** The object, its name, and what a deal and a position work out for it. */
  private static final int BYTES_A_CARD = 256;

  /** A sixteenth of the heap: the rooms have the most of it. */
  private final NmkOpponent nmk =
      new NmkOpponent(
          (int) Math.min(Runtime.getRuntime().maxMemory() >> 24, NmkOpponent.MAX_TABLE_MIB));

  private final TriosOpponent trios = new TriosOpponent();
  private final RoomDefaults defaults;

  public Games(RoomDefaults defaults) {
    this.defaults = defaults;
  }

  @Override
  public Setup complete(Setup setup) {
    if (!(setup instanceof Setup.Nmk asked) || asked.size() != null) {
      return setup;
    }
    Rules rules =
        asked.rules().isFree()
            ? new Rules(defaults.rules().exact(), asked.rules().variants())
            : asked.rules();
    return new Setup.Nmk(rules.usualBoard(defaults.size()), rules);
  }

  @Override
  public Settings complete(Settings settings) {
    return settings.clock() == null ? settings.timed(defaults.clock()) : settings;
  }

  @Override
  public Game start(Setup setup, int starter, long deal) {
    if (setup instanceof Setup.Trios cards) {
      return new TriosGame(cards, starter, deal);
    }
    Setup.Nmk board = (Setup.Nmk) complete(setup);
    return new NmkGame(requireNonNull(board.size()), board.rules(), starter);
  }

  @Override
  public int footprint(Setup setup) {
    if (setup instanceof Setup.Trios trios) {
      int deck = trios.cards() == null ? 0 : trios.cards().size();
      return BYTES_A_CARD * (deck + 2 * Layouts.cardCells(trios.grid()) + trios.grid().size());
    }
    Setup.Nmk nmk = (Setup.Nmk) setup;
    Size size = requireNonNull(nmk.size());
    // Renju keeps the board a second time, inside a wall, and a bit for each cell.
    int bytesACell = nmk.rules().isRenju() ? 3 : 1;
    return bytesACell * size.rows() * size.cols() + 2 * Integer.BYTES * size.k();
  }

  @Override
  public Action choose(Game game, Effort effort) {
    return (game instanceof NmkGame ? nmk : trios).choose(game, effort);
  }

  @Override
  public Advice advise(Game game, Effort effort) {
    if (!(game instanceof NmkGame played)) {
      return trios.advise(game, effort);
    }
    if (played.hasOpenSides()) {
      return nmk.swap2(played.position(), effort).next(played.choices() != null);
    }
    return new Explanation(played.position(), nmk.analyse(played.position(), effort)).advice();
  }
}
