package nmk.protocol.json;

import static java.util.Objects.requireNonNull;

import nmk.protocol.message.ErrorCode;
import nmk.protocol.message.Event.Refused;
import org.jspecify.annotations.Nullable;

/** A text is not the message that it should be. */
public final class BadMessageException extends Exception {
  private static final long serialVersionUID = 1;

  private final ErrorCode code;
  private final @Nullable String id;

  BadMessageException(ErrorCode code, String message, @Nullable String id) {
    super(message, null, false, false);
    this.code = code;
    this.id = id;
  }

  static BadMessageException badField(String message) {
    return new BadMessageException(ErrorCode.BAD_REQUEST, message + ".", null);
  }

  /** The same fault, with its place in a list that may be long. */
  BadMessageException inEntry(int number, String list) {
    String place = " See entry " + number + " of \"" + list + "\".";
    return new BadMessageException(code, getMessage() + place, id);
  }

  /** The error event that answers the message. */
  public Envelope<Refused> answer() {
    return new Envelope<>(new Refused(code, requireNonNull(getMessage())), id);
  }
}
