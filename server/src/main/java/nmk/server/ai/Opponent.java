package nmk.server.ai;

import nmk.protocol.message.Action;
import nmk.protocol.message.Play;
import nmk.server.game.Game;

/** Chooses moves. One instance serves all rooms, from several threads at once. */
public interface Opponent {
  /** A legal move or choice in a game that has no result yet. The caller gives up {@code game}. */
  Action choose(Game game, Effort effort);

  /**
   * As {@link #choose}, with the reason if this opponent can give one. One that makes choices must
   * override it.
   */
  default Advice advise(Game game, Effort effort) {
    return new Advice((Play) choose(game, effort), null);
  }
}
