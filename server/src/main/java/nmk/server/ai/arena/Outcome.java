package nmk.server.ai.arena;

import nmk.server.ai.gomocup.Fault;
import nmk.server.game.nmk.Mark;

/** How a game of a match ended. */
public sealed interface Outcome {
  /** A line was made. */
  record Won(Side winner, Mark mark) implements Outcome {}

  /** No line can be made any more. */
  record Drawn() implements Outcome {}

  /** An engine failed, and so lost. Otherwise it would pay to crash in a lost position. */
  record Forfeited(Side culprit, Fault fault) implements Outcome {}
}
