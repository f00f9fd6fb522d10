package nmk.server.cli;

import static java.util.Objects.requireNonNull;

import nmk.protocol.message.Play;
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
final class Games implements Rulebook, Opponent {
  private final NmkOpponent nmk = new NmkOpponent();
  private final TriosOpponent trios = new TriosOpponent();
  private final Size defaultSize;

  Games(Size defaultSize) {
    this.defaultSize = defaultSize;
  }

  @Override
  public Setup complete(Setup setup) {
    return setup instanceof Setup.Nmk asked && asked.size() == null
        ? new Setup.Nmk(defaultSize, asked.exact())
        : setup;
  }

  @Override
  public Game start(Setup setup, int starter, long deal) {
    if (setup instanceof Setup.Trios cards) {
      return new TriosGame(cards, starter, deal);
    }
    Setup.Nmk board = (Setup.Nmk) complete(setup);
    return new NmkGame(requireNonNull(board.size()), board.exact(), starter);
  }

  @Override
  public Play choose(Game game, Effort effort) {
    return (game instanceof NmkGame ? nmk : trios).choose(game, effort);
  }

  @Override
  public Advice advise(Game game, Effort effort) {
    if (!(game instanceof NmkGame played)) {
      return trios.advise(game, effort);
    }
    return new Explanation(played.position(), nmk.analyse(played.position(), effort)).advice();
  }
}
