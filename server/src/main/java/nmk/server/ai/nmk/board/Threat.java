package nmk.server.ai.nmk.board;

/** What a stone on an empty cell would make along all four lines together, weakest first. */
public final class Threat {
  public static final int NONE = 0;
  public static final int ONE = 1;
  static final int TWO = 2;

  /** An open two or a closed three: one stone short of a move that must be answered. */
  public static final int BUILD = 3;

  static final int DOUBLE_BUILD = 4;
  public static final int THREE = 5;
  static final int THREE_AND_BUILD = 6;

  /** From here on, the forcing threats, which have the top bit of their four. */
  public static final int DOUBLE_THREE = 8;

  public static final int FOUR = 9;
  public static final int FOUR_AND_BUILD = 10;
  public static final int FOUR_AND_THREE = 11;

  /** An open four or two fours: two ways to win with the next stone. */
  public static final int FORK = 12;

  public static final int WIN = 13;

  public static final int SLOTS = 16;

  private Threat() {}

  /** The threat of a cell's best line and its second best. */
  public static int of(int best, int second) {
    boolean builds = second >= Line.OPEN_TWO;
    boolean three = second >= Line.OPEN_THREE;
    return switch (best) {
      case Line.FIVE -> WIN;
      case Line.OPEN_FOUR -> FORK;
      case Line.FOUR ->
          second == Line.FOUR ? FORK : three ? FOUR_AND_THREE : builds ? FOUR_AND_BUILD : FOUR;
      case Line.OPEN_THREE, Line.WIDE_THREE ->
          three ? DOUBLE_THREE : builds ? THREE_AND_BUILD : THREE;
      case Line.THREE, Line.OPEN_TWO, Line.WIDE_TWO, Line.WIDEST_TWO ->
          builds ? DOUBLE_BUILD : BUILD;
      case Line.TWO -> TWO;
      case Line.OPEN_ONE, Line.ONE -> ONE;
      default -> NONE;
    };
  }
}
