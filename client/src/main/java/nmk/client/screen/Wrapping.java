package nmk.client.screen;

import java.util.ArrayList;
import java.util.List;
import org.jline.utils.AttributedString;

/** Fits a text to a width, by breaking or shortening it between words where it can. */
final class Wrapping {
  /** It also keeps the rest of a long line of chat from passing for a message of the game. */
  private static final String INDENT = "  ";

  private static final int NARROWEST = 6;

  private Wrapping() {}

  static int columns(String text) {
    return new AttributedString(text).columnLength();
  }

  /** As many of the first sentences as fit. */
  static String firstSentences(String text, int width) {
    String kept = text;
    while (columns(kept) > width && !kept.isEmpty()) {
      kept = kept.substring(0, Math.max(0, kept.lastIndexOf(". ")));
    }
    return kept;
  }

  /** As many of the last words as fit. */
  static String lastWords(String text, int width) {
    String kept = text;
    while (columns(kept) > width && !kept.isEmpty()) {
      kept = kept.contains(" ") ? kept.substring(kept.indexOf(' ') + 1) : "";
    }
    return kept;
  }

  static List<String> wrap(String message, int width) {
    List<String> lines = new ArrayList<>();
    String rest = message;
    while (true) {
      int fits =
          new AttributedString(rest).columnSubSequence(0, Math.max(width, NARROWEST)).length();
      if (fits >= rest.length()) {
        lines.add(rest);
        return lines;
      }
      int space = rest.lastIndexOf(' ', fits);
      int end =
          space > Math.max(INDENT.length(), fits / 2) ? space : Math.max(fits, INDENT.length() + 1);
      lines.add(rest.substring(0, end).stripTrailing());
      if (rest.substring(end).isBlank()) {
        return lines;
      }
      rest = INDENT + rest.substring(end).stripLeading();
    }
  }
}
