package nmk.server.net.connection;

import java.util.regex.Pattern;

/** What is left of a line that was sent key by key. */
public final class Keystrokes {
  public static final char BACKSPACE = '\b';

  /** Ctrl-U. */
  public static final char ERASE_LINE = 0x15;

  private static final char ESCAPE = 0x1b;
  private static final char DELETE = 0x7f;
  private static final Pattern CURSOR_KEY = Pattern.compile("\033(\\[[0-9;]*+|O)[A-Za-z~]");

  private Keystrokes() {}

  /** Applies erasures, and drops arrow keys, byte order marks and the space around the line. */
  public static String apply(String line) {
    String keys = line.substring(line.lastIndexOf(ERASE_LINE) + 1);
    if (keys.indexOf(ESCAPE) >= 0) {
      keys = CURSOR_KEY.matcher(keys).replaceAll("");
    }
    if (keys.indexOf(BACKSPACE) >= 0 || keys.indexOf(DELETE) >= 0) {
      keys = erase(keys);
    }
    return (keys.startsWith("\uFEFF") ? keys.substring(1) : keys).strip();
  }

  private static String erase(String keys) {
    StringBuilder text = new StringBuilder();
    for (int i = 0; i < keys.length(); i++) {
      char key = keys.charAt(i);
      if (key != BACKSPACE && key != DELETE) {
        text.append(key);
      } else if (!text.isEmpty()) {
        text.setLength(text.offsetByCodePoints(text.length(), -1));
      }
    }
    return text.toString();
  }
}
