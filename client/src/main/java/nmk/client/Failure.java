package nmk.client;

import nmk.protocol.message.ErrorCode;
import nmk.protocol.message.Event.Refused;
import nmk.protocol.message.Printable;

/** Something that ends the program, with a sentence that says what to do and the exit status. */
public final class Failure extends Exception {
  public static final int GENERAL = 1;
  public static final int WRONG_CALL = 2;

  private static final long serialVersionUID = 1;

  private final int status;
  private boolean noSuchRoom;
  private boolean worthTelling;

  public Failure(String sentence) {
    this(GENERAL, sentence);
  }

  public Failure(int status, String sentence) {
    super(sentence);
    this.status = status;
  }

  public int status() {
    return status;
  }

  static Failure of(Refused refusal) {
    boolean wrongCall =
        refusal.code() == ErrorCode.BAD_REQUEST || refusal.code() == ErrorCode.ILLEGAL_MOVE;
    Failure failure =
        new Failure(wrongCall ? WRONG_CALL : GENERAL, Printable.of(refusal.message()));
    failure.noSuchRoom = refusal.code() == ErrorCode.NO_SUCH_ROOM;
    return failure;
  }

  boolean isNoSuchRoom() {
    return noSuchRoom;
  }

  /** Marks what a person should hear even while the console keeps trying. */
  Failure worthTelling() {
    worthTelling = true;
    return this;
  }

  boolean isWorthTelling() {
    return worthTelling;
  }
}
