package nmk.server.ai.gomocup;

/** A command that the brain answers with {@code ERROR}. */
final class Refusal extends Exception {
  private static final long serialVersionUID = 1;

  Refusal(String reason) {
    super(reason);
  }
}
