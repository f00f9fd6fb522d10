package nmk.protocol.message;

/** How a tournament pairs its entrants. */
public enum Format {
  /** Each round pairs those with like points, and nobody meets twice. */
  SWISS(1000),
  /** Everybody meets everybody. */
  ROUND_ROBIN(200);

  public final int mostEntrants;

  Format(int mostEntrants) {
    this.mostEntrants = mostEntrants;
  }
}
