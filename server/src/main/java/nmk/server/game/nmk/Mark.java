package nmk.server.game.nmk;

/** What a cell holds. */
public enum Mark {
  EMPTY('.'),
  X('X'),
  O('O');

  private static final Mark[] BY_NUMBER = values();
  static final int COUNT = BY_NUMBER.length;

  private final char symbol;

  Mark(char symbol) {
    this.symbol = symbol;
  }

  /** The mark that a matrix writes as 0, 1 or 2. */
  public static Mark of(int number) {
    if (number < 0 || number >= BY_NUMBER.length) {
      throw new IllegalArgumentException("a cell must be 0, 1 or 2, not " + number);
    }
    return BY_NUMBER[number];
  }

  public int number() {
    return switch (this) {
      case EMPTY -> 0;
      case X -> 1;
      case O -> 2;
    };
  }

  public char symbol() {
    return symbol;
  }

  public Mark other() {
    return switch (this) {
      case EMPTY -> EMPTY;
      case X -> O;
      case O -> X;
    };
  }
}
