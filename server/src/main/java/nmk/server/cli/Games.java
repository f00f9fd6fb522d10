package nmk.server.cli;

import static java.util.Objects.requireNonNullElse;

import nmk.protocol.message.Play;
import nmk.protocol.message.Setup;
import nmk.protocol.message.Size;
import nmk.server.ai.Effort;
import nmk.server.ai.Opponent;
import nmk.server.ai.nmk.NmkOpponent;
import nmk.server.game.Game;
import nmk.server.game.Rulebook;
import nmk.server.game.nmk.NmkGame;

/** The games that this program plays: their rules, and who plays them for the computer. */
final class Games implements Rulebook, Opponent {
  private final Size defaultSize;
  private final Opponent nmk = new NmkOpponent();

  Games(Size defaultSize) {
    this.defaultSize = defaultSize;
  }

  @Override
  public Game start(Setup setup, int starter, long deal) {
    return new NmkGame(requireNonNullElse(((Setup.Nmk) setup).size(), defaultSize), starter);
  }

  @Override
  public Play choose(Game game, Effort effort) {
    return nmk.choose(game, effort);
  }
}
