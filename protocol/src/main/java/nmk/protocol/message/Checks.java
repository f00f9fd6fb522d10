package nmk.protocol.message;

import org.jspecify.annotations.Nullable;

/** What the records demand of their fields. The codec turns a failed check into an error event. */
final class Checks {
  private Checks() {}

  static void range(String field, long value, long least, long most) {
    if (value < least || value > most) {
      throw new IllegalArgumentException(
          field + " must be from " + least + " to " + most + ", not " + value);
    }
  }

  /** The text as it may be shown on somebody else's terminal. */
  static String text(String field, String value, int most) {
    String text = Printable.of(value).strip();
    if (text.isEmpty() || text.codePointCount(0, text.length()) > most) {
      throw new IllegalArgumentException(field + " must have 1 to " + most + " characters");
    }
    return text;
  }

  static @Nullable String name(@Nullable String name) {
    boolean onlySpaces = name != null && !name.isEmpty() && name.isBlank();
    return name == null || onlySpaces ? null : text("name", name, Request.MAX_NAME);
  }
}
