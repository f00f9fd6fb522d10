package nmk.protocol.files;

/** A file cannot be used. The message is all that the user needs to be shown. */
public final class BadFileException extends Exception {
  private static final long serialVersionUID = 1L;

  public BadFileException(String message) {
    super(message);
  }
}
