package nmk.protocol.message;

import static java.util.Objects.requireNonNullElse;

import java.math.BigDecimal;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The seconds that each player starts with, and those added after each move. */
public record TimeControl(int seconds, int increment) {
  private static final Pattern FORM =
      Pattern.compile("(\\d{1,4}(?:\\.\\d{1,3})?)(?:\\+(\\d{1,4}))?");

  public TimeControl {
    Checks.range("seconds", seconds, 1, 86_400);
    Checks.range("increment", increment, 0, 3600);
  }

  /** As {@link #parse} reads it. */
  public String spell() {
    BigDecimal minutes = BigDecimal.valueOf(Math.round(seconds / 0.6), 2);
    return minutes.stripTrailingZeros().toPlainString() + "+" + increment;
  }

  /** Reads {@code 5+3}: minutes, and seconds of increment. */
  public static TimeControl parse(String text) {
    Matcher parts = FORM.matcher(text);
    if (!parts.matches()) {
      throw new IllegalArgumentException(
          "expected minutes+seconds, such as 5+3, found " + Printable.quote(text));
    }
    int seconds = (int) Math.round(60 * Double.parseDouble(parts.group(1)));
    return new TimeControl(seconds, Integer.parseInt(requireNonNullElse(parts.group(2), "0")));
  }
}
