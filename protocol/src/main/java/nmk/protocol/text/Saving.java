package nmk.protocol.text;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** What {@code save [N] FILE} asks for. Without a number, it means the room's latest game. */
record Saving(@Nullable Integer game, String file) {
  private static final Pattern NUMBERED = Pattern.compile("(\\d{1,9})\\s++(.+)");

  static Saving of(Typed typed) {
    Matcher parts = NUMBERED.matcher(typed.rest());
    return parts.matches()
        ? new Saving(Integer.valueOf(parts.group(1)), parts.group(2))
        : new Saving(null, typed.rest());
  }
}
