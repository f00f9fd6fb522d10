package nmk.server.ai.nmk;

import java.util.List;
import java.util.SplittableRandom;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;
import nmk.protocol.message.Cell;
import nmk.protocol.message.Play;
import nmk.server.ai.Effort;
import nmk.server.ai.Opponent;
import nmk.server.game.Game;
import nmk.server.game.nmk.NmkGame;
import nmk.server.game.nmk.Position;

/** The computer at K in a row. It keeps nothing from one move to the next. */
public final class NmkOpponent implements Opponent {
  /** On a board of no more cells than this, level 5 plays perfectly, however short its time. */
  private static final int MAX_CELLS_TO_PROVE = 16;

  // What a seeded search gets for a millisecond: below what a slow core manages.
  private static final int NODES_PER_MILLI_WITH_TABLE = 400;
  private static final int NODES_PER_MILLI_WITHOUT = 100;

  public NmkOpponent() {
    this(32);
  }

  /** The table that all its searches share takes at most so many MiB. */
  public NmkOpponent(int tableMiB) {}

  @Override
  public Play choose(Game game, Effort effort) {
    return choose(((NmkGame) game).position(), effort);
  }

  public Analysis analyse(Position position, Effort effort) {
    return new Analysis(List.of(choose(position, effort)), 0, 0);
  }

  /** A move in a position that has an empty cell and no line. The position is not changed. */
  public Cell choose(Position position, Effort effort) {
    long deadline = System.nanoTime() + TimeUnit.MILLISECONDS.toNanos(effort.thinkMillis());
    if (position.isFull()) {
      throw new IllegalArgumentException("the board is full");
    }
    Grid grid = new Grid(position);
    return grid.toCell(choose(new Board(grid), effort, deadline));
  }

  private static int choose(Board board, Effort effort, long deadline) {
    Level level = Level.of(effort.level());
    Long seed = effort.seed();
    // The number of empty cells gives each move of a seeded game its own luck.
    SplittableRandom random =
        seed == null
            ? new SplittableRandom()
            : new SplittableRandom(new SplittableRandom(seed).nextLong() + board.emptyCells());
    boolean watchful = random.nextDouble() < level.attention;

    ThreatLists own = board.threats(board.mover());
    ThreatLists theirs = board.threats(board.waiter());
    if (own.has(Threat.WIN)) {
      return own.first(Threat.WIN);
    }
    if (watchful && theirs.has(Threat.WIN)) {
      return theirs.first(Threat.WIN);
    }
    Instinct instinct = new Instinct(board.grid(), watchful, level.whim, random);
    if (level.maxDepth == 0) {
      return instinct.favourites(1).get(0);
    }
    if (own.has(Threat.FORK)) {
      return own.first(Threat.FORK);
    }
    return search(board, instinct, effort, deadline);
  }

  private static int search(Board board, Instinct instinct, Effort effort, long deadline) {
    Level level = Level.of(effort.level());
    BooleanSupplier stop = effort.stop();
    if (level == Level.MASTER && board.grid().area() <= MAX_CELLS_TO_PROVE) {
      Table table = new Table(4L << board.emptyCells());
      return new Deepening(board, instinct, table, new Budget(Long.MAX_VALUE, stop)).provenMove();
    }
    long nodes = Math.min(level.maxNodes, nodesIn(effort.thinkMillis(), board.grid().k()));
    Budget budget =
        effort.seed() == null
            ? new Budget(
                level.maxNodes, () -> System.nanoTime() - deadline >= 0 || stop.getAsBoolean())
            : new Budget(nodes, stop);
    return new Deepening(board, instinct, new Table(2 * nodes), budget).bestMove(level.maxDepth);
  }

  private static long nodesIn(long millis, int k) {
    return millis * (LineReader.hasTable(k) ? NODES_PER_MILLI_WITH_TABLE : NODES_PER_MILLI_WITHOUT);
  }
}
