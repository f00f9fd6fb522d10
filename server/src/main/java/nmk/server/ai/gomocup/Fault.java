package nmk.server.ai.gomocup;

import nmk.protocol.message.Printable;

/** An engine has failed to play. The message goes on from its name: "gave no answer". */
public final class Fault extends Exception {
  private static final long serialVersionUID = 1;

  /** How it failed. */
  public enum Kind {
    CRASH,
    HANG,
    ILLEGAL_MOVE,
    REFUSAL
  }

  private final Kind kind;

  public Fault(Kind kind, String what) {
    super(Printable.of(what));
    this.kind = kind;
  }

  public Kind kind() {
    return kind;
  }
}
