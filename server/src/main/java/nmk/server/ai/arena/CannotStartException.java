package nmk.server.ai.arena;

import nmk.server.ai.gomocup.Fault;

/** An engine never got ready for a game, so there is nothing to measure. */
public final class CannotStartException extends Exception {
  private static final long serialVersionUID = 1;

  CannotStartException(Side side, Fault fault) {
    super(side + " cannot be started: it " + fault.getMessage() + ".", fault);
  }
}
