package nmk.server.ai.nmk;

/** What sets the levels apart. */
enum Level {
  BEGINNER(0.55, 0.6, 0, 0),
  CASUAL(1, 0.4, 0, 0),
  CLUB(1, 0.05, 3, 3_000),
  EXPERT(1, 0.05, 5, 20_000),
  MASTER(1, 0.05, Moves.CAPACITY, Long.MAX_VALUE);

  /** The chance, at each move, of noticing the other side's lines. */
  final double attention;

  /** See {@link Instinct}. */
  final double whim;

  /** 0 for a level that plays by instinct alone. */
  final int maxDepth;

  final long maxNodes;

  Level(double attention, double whim, int maxDepth, long maxNodes) {
    this.attention = attention;
    this.whim = whim;
    this.maxDepth = maxDepth;
    this.maxNodes = maxNodes;
  }

  static Level of(int number) {
    Level[] levels = values();
    if (number < 1 || number > levels.length) {
      throw new IllegalArgumentException("the level must be from 1 to 5, not " + number);
    }
    return levels[number - 1];
  }
}
