package nmk.protocol.files;

import nmk.protocol.message.Printable;

/** A file cannot be used. The message is all that the user needs to be shown. */
public final class BadFileException extends Exception {
  private static final long serialVersionUID = 1L;

  public BadFileException(String message) {
    super(message);
  }

  /** {@code place} is the file's name, with the line if one is at fault. */
  public BadFileException(String place, String cause) {
    this(Printable.of(place + ": " + cause));
  }
}
