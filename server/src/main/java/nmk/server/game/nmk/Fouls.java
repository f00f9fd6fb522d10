package nmk.server.game.nmk;

import org.jspecify.annotations.Nullable;

/**
 * What renju forbids X. It reads the stones from an array in which a wall surrounds the board, as
 * the search keeps them. It tries stones there, and so belongs to the array's thread.
 */
public final class Fouls {
  public enum Foul {
    OVERLINE("an overline"),
    DOUBLE_FOUR("a double four"),
    DOUBLE_THREE("a double three");

    public final String words;

    Foul(String words) {
      this.words = words;
    }
  }

  // What a cell of the array holds.
  public static final byte X = 0;
  public static final byte O = 1;
  public static final byte EMPTY = 2;
  public static final byte WALL = 3;

  private static final int FIVE = 5;

  /**
   * Whether a three is true depends on further fouls, and in a pattern made for it that goes on for
   * minutes. After so many stones have been tried for one point, any further three counts as true.
   */
  private static final int MOST_TRIES = 64;

  private final byte[] stones;
  private final int[] steps;
  private int triesLeft;

  /** {@code stride} is the distance from a cell to the one below it. */
  public Fouls(byte[] stones, int stride) {
    this.stones = stones;
    steps = new int[] {1, stride, stride + 1, stride - 1};
  }

  /** The foul that X would make on this empty cell, if any. */
  public @Nullable Foul at(int cell) {
    triesLeft = MOST_TRIES;
    return tryStone(cell);
  }

  private @Nullable Foul tryStone(int cell) {
    if (!isSuspect(cell) || makesFive(cell) || triesLeft-- <= 0) {
      return null;
    }
    stones[cell] = X;
    Foul foul = madeBy(cell);
    stones[cell] = EMPTY;
    return foul;
  }

  /**
   * Whether there are enough stones in line with an empty cell for a foul. The answer depends on
   * nothing more than four steps away, unlike the foul itself.
   */
  boolean isSuspect(int cell) {
    int lines = 0;
    for (int step : steps) {
      int near = near(cell, step) + near(cell, -step);
      lines += near >= 4 ? 2 : near >= 2 ? 1 : 0;
    }
    return lines >= 2;
  }

  private int near(int cell, int step) {
    int count = 0;
    for (int i = 1;
        i < FIVE && stones[cell + i * step] != O && stones[cell + i * step] != WALL;
        i++) {
      count += stones[cell + i * step] == X ? 1 : 0;
    }
    return count;
  }

  private @Nullable Foul madeBy(int stone) {
    int fours = 0;
    int threes = 0;
    for (int step : steps) {
      if (runThrough(stone, step) > FIVE) {
        return Foul.OVERLINE;
      }
      fours += isStraightFour(stone, step) ? 1 : fivesAhead(stone, step) + fivesAhead(stone, -step);
    }
    if (fours >= 2) {
      return Foul.DOUBLE_FOUR;
    }
    for (int i = 0; i < steps.length && threes + steps.length - i >= 2; i++) {
      if ((isThreeTowards(stone, steps[i]) || isThreeTowards(stone, -steps[i])) && ++threes == 2) {
        return Foul.DOUBLE_THREE;
      }
    }
    return null;
  }

  /** A three is true only if X may make a straight four of it, and would not win by that move. */
  private boolean isThreeTowards(int stone, int step) {
    int gap = pastRun(stone, step);
    if (stones[gap] != EMPTY || runThrough(gap, step) != FIVE - 1) {
      return false;
    }
    stones[gap] = X;
    boolean straight = isStraightFour(gap, step);
    stones[gap] = EMPTY;
    return straight && !makesFive(gap) && tryStone(gap) == null;
  }

  private boolean isStraightFour(int stone, int step) {
    return runThrough(stone, step) == FIVE - 1
        && fivesAhead(stone, step) + fivesAhead(stone, -step) == 2;
  }

  /** 1 if a stone just past this end of the run would make exactly five of it, and else 0. */
  private int fivesAhead(int stone, int step) {
    int gap = pastRun(stone, step);
    return stones[gap] == EMPTY && runThrough(gap, step) == FIVE ? 1 : 0;
  }

  private boolean makesFive(int cell) {
    for (int step : steps) {
      if (runThrough(cell, step) == FIVE) {
        return true;
      }
    }
    return false;
  }

  /** The length of the run that X has, or would have, with a stone on this cell. */
  private int runThrough(int cell, int step) {
    return (pastRun(cell, step) - pastRun(cell, -step)) / step - 1;
  }

  private int pastRun(int cell, int step) {
    int next = cell + step;
    while (stones[next] == X) {
      next += step;
    }
    return next;
  }
}
