package nmk.server.game;

import nmk.protocol.message.Setup;

/** Starts the games that a server knows. */
public interface Rulebook {
  /**
   * The same arguments give the same game.
   *
   * @param deal the seed of whatever the game leaves to chance
   * @throws IllegalArgumentException naming the cause, if the setup cannot be played
   */
  Game start(Setup setup, int starter, long deal);
}
