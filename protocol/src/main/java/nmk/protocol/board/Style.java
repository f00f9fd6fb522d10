package nmk.protocol.board;

/**
 * How a board is drawn and a move is told.
 *
 * @param width the columns that there is room for
 * @param height the lines that there is room for
 */
public record Style(Medium medium, Notation notation, boolean colour, int width, int height) {
  private static final int ENDLESS = Integer.MAX_VALUE;

  public static final Style PLAIN = uncoloured(Medium.PLAIN, ENDLESS, ENDLESS);
  public static final Style PIPED = uncoloured(Medium.PIPE, ENDLESS, ENDLESS);
  public static final Style TELNET = uncoloured(Medium.TELNET, 80, 24);

  public enum Medium {
    PLAIN,
    PIPE,
    TELNET,
    /** A terminal on which each board is printed under the last. */
    SCROLLING,
    /** A terminal that keeps the position in view, so that it is never printed. */
    FULL_SCREEN
  }

  public enum Ink {
    RED("1;31"),
    BLUE("1;36"),
    ALARM("1;37;41"),
    BOLD("1"),
    FAINT("2"),
    INVERSE("7");

    private final String code;

    Ink(String code) {
      this.code = code;
    }

    /** For the symbols of either game. */
    public static Ink of(char symbol) {
      return symbol == 'X' || symbol == 'R' ? RED : BLUE;
    }
  }

  private static Style uncoloured(Medium medium, int width, int height) {
    return new Style(medium, Notation.FROM_ZERO, false, width, height);
  }

  /** Whether rows and columns are named. */
  public boolean labels() {
    return medium != Medium.PLAIN;
  }

  /** Scripts read plain and piped text, so nothing in it is added or adapted to the reader. */
  public boolean isForAPerson() {
    return medium != Medium.PLAIN && medium != Medium.PIPE;
  }

  /** On a terminal, the last move and the winning line stand out. */
  public boolean isTerminal() {
    return medium == Medium.SCROLLING || isFullScreen();
  }

  public boolean isFullScreen() {
    return medium == Medium.FULL_SCREEN;
  }

  public Style in(Notation notation) {
    return new Style(medium, notation, colour, width, height);
  }

  public Style within(int width, int height) {
    return new Style(medium, notation, colour, width, height);
  }

  public String paint(String text, Ink ink) {
    return colour ? "\033[" + ink.code + "m" + text + "\033[0m" : text;
  }
}
