package nmk.protocol.message;

/** The seats are 1 and 2, as on the wire. */
public final class Seats {
  /** No seat: nobody's turn, the winner of a draw. */
  public static final int NONE = 0;

  public static final String COMPUTER = "computer";

  private Seats() {}

  /** The name of a player who gave none. */
  public static String name(int seat) {
    return "player " + seat;
  }

  public static int other(int seat) {
    return 3 - seat;
  }

  /** What a game with that winner is worth to the seat: 1, 0.5 for a draw, or 0. */
  public static double points(int winner, int seat) {
    return winner == seat ? 1 : winner == NONE ? 0.5 : 0;
  }
}
