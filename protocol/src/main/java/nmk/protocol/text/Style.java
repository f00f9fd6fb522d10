package nmk.protocol.text;

/**
 * How a board is drawn.
 *
 * @param labels whether rows and columns are named
 * @param marks whether the last move and the winning line stand out
 * @param width the window's columns
 * @param height the window's lines
 */
public record Style(boolean labels, boolean marks, boolean colour, int width, int height) {
  private static final int ENDLESS = Integer.MAX_VALUE;

  public static final Style PLAIN = new Style(false, false, false, ENDLESS, ENDLESS);
  public static final Style PIPED = new Style(true, false, false, ENDLESS, ENDLESS);
  public static final Style TELNET = new Style(true, false, false, 80, 24);

  enum Ink {
    RED("1;31"),
    BLUE("1;36"),
    FAINT("2");

    private final String code;

    Ink(String code) {
      this.code = code;
    }
  }

  String paint(String text, Ink ink) {
    return colour ? "\033[" + ink.code + "m" + text + "\033[0m" : text;
  }

  String invert(String text) {
    return colour ? "\033[7m" + text + "\033[0m" : text;
  }
}
