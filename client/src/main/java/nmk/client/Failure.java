package nmk.client;

/** Something that ends the program, with a sentence that says what to do and the exit status. */
public final class Failure extends Exception {
  public static final int GENERAL = 1;
  public static final int WRONG_CALL = 2;

  private static final long serialVersionUID = 1;

  private final int status;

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
}
