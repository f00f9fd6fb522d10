package nmk.server.game;

import nmk.protocol.message.Settings;
import nmk.protocol.message.Setup;

/** Starts the games that a server knows. */
public interface Rulebook {
  /** Fills in what is the server's choice, so that a room keeps its game if that changes. */
  Setup complete(Setup setup);

  /** Likewise: the server may have a clock for the rooms that name none. */
  Settings complete(Settings settings);

  /**
   * The same arguments give the same game.
   *
   * @param deal the seed of whatever the game leaves to chance
   */
  Game start(Setup setup, int starter, long deal);

  /** The most bytes of heap that a complete setup and its game take, before any move. */
  int footprint(Setup setup);
}
