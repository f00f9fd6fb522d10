package nmk.protocol.message;

/** The N, M and K of a game. */
public record Size(int rows, int cols, int k) {
  public static final int MAX_SIDE = 100;
  public static final Size GOMOKU = new Size(15, 15, 5);
  public static final Size TIC_TAC_TOE = new Size(3, 3, 3);

  public Size {
    Checks.range("rows", rows, 1, MAX_SIDE);
    Checks.range("cols", cols, 1, MAX_SIDE);
    Checks.range("k", k, 1, Math.max(rows, cols));
  }

  @Override
  public String toString() {
    return rows + "-" + cols + "-" + k;
  }
}
