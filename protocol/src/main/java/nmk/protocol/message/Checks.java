package nmk.protocol.message;

/** What the records demand of their fields. The codec turns a failed check into an error event. */
final class Checks {
  private Checks() {}

  static void range(String field, long value, long least, long most) {
    if (value < least || value > most) {
      throw new IllegalArgumentException(
          field + " must be from " + least + " to " + most + ", not " + value);
    }
  }

  static void text(String field, String value, int most) {
    if (value.isBlank() || value.codePointCount(0, value.length()) > most) {
      throw new IllegalArgumentException(field + " must have 1 to " + most + " characters");
    }
  }
}
