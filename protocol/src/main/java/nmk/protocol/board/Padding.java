package nmk.protocol.board;

import java.util.regex.Pattern;

/** Gives a text a width. Colour codes take up none. */
public final class Padding {
  private static final Pattern COLOUR = Pattern.compile("\033\\[[\\d;]*+m");

  private Padding() {}

  static String padded(String text, int width) {
    String seen = text.indexOf('\033') < 0 ? text : COLOUR.matcher(text).replaceAll("");
    return text + " ".repeat(Math.max(0, width - seen.codePointCount(0, seen.length())));
  }

  /** The start of a text without colour codes. */
  public static String cut(String text, int width) {
    return text.codePointCount(0, text.length()) <= width
        ? text
        : text.substring(0, text.offsetByCodePoints(0, Math.max(0, width)));
  }
}
