package nmk.server.store.sql;

import org.jspecify.annotations.Nullable;

/** A store cannot be used. The message names the file, and tells the operator what to do. */
public final class StoreException extends RuntimeException {
  private static final long serialVersionUID = 1;

  public StoreException(String message, @Nullable Throwable cause) {
    super(message, cause);
  }
}
