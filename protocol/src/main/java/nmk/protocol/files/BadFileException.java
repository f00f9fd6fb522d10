package nmk.protocol.files;

import java.io.IOException;
import java.io.UnsupportedEncodingException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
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

  public static BadFileException unreadable(String name, IOException failure) {
    return new BadFileException(name, causeOf(failure));
  }

  private static String causeOf(IOException failure) {
    if (failure instanceof NoSuchFileException) {
      return "there is no such file";
    }
    if (failure instanceof AccessDeniedException) {
      return "you have no permission to read this file";
    }
    if (failure instanceof UnsupportedEncodingException) {
      return "the file names an unknown encoding; save it as plain text in UTF-8";
    }
    String reason = failure instanceof FileSystemException f ? f.getReason() : failure.getMessage();
    return "the file cannot be read (" + reason + ")";
  }
}
