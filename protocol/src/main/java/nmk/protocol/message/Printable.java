package nmk.protocol.message;

import java.util.regex.Pattern;

/** Makes text from a file or a stranger safe to show on one line of a terminal or a log. */
public final class Printable {
  private static final int QUOTED_CHARACTERS = 40;

  // Not all of \p{Cf}: emoji and several scripts need its joiners.
  private static final Pattern UNPRINTABLE =
      Pattern.compile("[\\p{Cc}\\p{Cs}\\p{Zl}\\p{Zp}\\x{202A}-\\x{202E}\\x{2066}-\\x{2069}]");

  private Printable() {}

  /** The text with U+FFFD for each control, line separator, bidi override and lone surrogate. */
  public static String of(String text) {
    return UNPRINTABLE.matcher(text).replaceAll("\uFFFD");
  }

  /** The start of the text, printable and in double quotes. */
  public static String quote(String text) {
    String start =
        text.codePointCount(0, text.length()) <= QUOTED_CHARACTERS
            ? text
            : text.substring(0, text.offsetByCodePoints(0, QUOTED_CHARACTERS)) + "...";
    return '"' + of(start) + '"';
  }
}
