package nmk.protocol.board;

import nmk.protocol.message.Printable;

/** What the two sides of a game are called. */
public final class Sides {
  private Sides() {}

  public static String name(String symbol) {
    return switch (symbol) {
      case "R" -> "Red";
      case "B" -> "Blue";
      default -> Printable.of(symbol);
    };
  }
}
