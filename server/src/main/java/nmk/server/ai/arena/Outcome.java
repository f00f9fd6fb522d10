package nmk.server.ai.arena;

import nmk.server.ai.gomocup.Fault;
import nmk.server.game.nmk.Mark;

/** How a game of a match ended. */
public sealed interface Outcome {
  /** A line was made. */
  record Won(Side winner, Mark mark) implements Outcome {}

  /** No line can be made any more. */
  record Drawn() implements Outcome {}

  /** An engine failed, which says nothing about its strength. */
  record Spoiled(Side culprit, Fault fault) implements Outcome {}
}
