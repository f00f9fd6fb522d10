package nmk.protocol.message;

/** The seats are 1 and 2, as on the wire. */
public final class Seats {
  /** No seat: nobody's turn, the winner of a draw. */
  public static final int NONE = 0;

  private Seats() {}

  public static int other(int seat) {
    return 3 - seat;
  }
}
