package nmk.server.game;

/** A move from a store, a file or an opening that the rules do not allow. The message says why. */
public final class ForbiddenMoveException extends Exception {
  private static final long serialVersionUID = 1;

  private final int ply;

  public ForbiddenMoveException(int ply, String why) {
    super(why);
    this.ply = ply;
  }

  public int ply() {
    return ply;
  }
}
