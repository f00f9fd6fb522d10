package nmk.server.game;

/** What any game on rows and columns says of a cell that cannot be played. */
public final class Objections {
  public static final String TAKEN = "That cell is taken. Choose an empty one.";

  private Objections() {}

  /** {@code field} is what the game calls its cells together, such as "board". */
  public static String off(String field, int rows, int cols) {
    return "That cell is off the "
        + field
        + ": rows go from 0 to "
        + (rows - 1)
        + " and columns from 0 to "
        + (cols - 1)
        + ".";
  }
}
