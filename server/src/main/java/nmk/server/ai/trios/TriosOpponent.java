package nmk.server.ai.trios;

import java.util.SplittableRandom;
import java.util.concurrent.TimeUnit;
import nmk.protocol.message.CardPlay;
import nmk.server.ai.Budget;
import nmk.server.ai.Effort;
import nmk.server.ai.Opponent;
import nmk.server.game.Game;
import nmk.server.game.trios.Position;
import nmk.server.game.trios.TriosGame;

/** The five levels of the computer. It keeps nothing between moves. */
public final class TriosOpponent implements Opponent {
  private static final int CANDIDATES = 48;
  private static final int WIDTH = 12;

  /** Level 3 plays out this many last cells: most games are decided there. */
  private static final int LEVEL_THREE_ENDGAME = 4;

  private static final int LEVEL_FOUR_DEPTH = 6;
  private static final int TABLE_BITS = 16;

  /** What a seeded search may look at for each millisecond, about what a slow core does. */
  private static final int MOVES_PER_MILLI = 10_000;

  private static final int MOVES_BETWEEN_POLLS = 2048;

  private static final int PERCENT_FOR_SOLVING = 88;

  /** The rest of the time is left for winding up and answering. */
  private static final int PERCENT_FOR_THINKING = 95;

  @Override
  public CardPlay choose(Game game, Effort effort) {
    long start = System.nanoTime();
    Position position = ((TriosGame) game).position();
    Budget budget = budget(effort, start, 0, PERCENT_FOR_THINKING);
    Long seed = effort.seed();
    SplittableRandom random =
        seed == null ? new SplittableRandom() : new SplittableRandom(seed + position.key());
    int move =
        switch (effort.drawWholeLevel(random)) {
          case 1 -> anyMove(position, random);
          case 2 -> greediest(position, random);
          case 3 -> bestAfterReply(position, budget);
          case 4 -> deepen(position, budget, LEVEL_FOUR_DEPTH);
          default ->
              position.emptyCount() <= TriosSolver.MAX_EMPTY_CELLS
                  ? solveOrDeepen(position, effort, start)
                  : deepen(position, budget, Search.MAX_DEPTH);
        };
    return Move.named(move, position);
  }

  /** A part of the effort's time, which began at {@code start}. The parts follow each other. */
  private static Budget budget(Effort effort, long start, int fromPercent, int toPercent) {
    long millis = effort.thinkMillis();
    Budget budget = Budget.until(effort.stop()).polledEvery(MOVES_BETWEEN_POLLS);
    return effort.seed() == null
        ? budget.withTime(start, TimeUnit.MILLISECONDS.toNanos(millis) * toPercent / 100)
        : budget.withNodes(1 + millis * MOVES_PER_MILLI * (toPercent - fromPercent) / 100);
  }

  private static int anyMove(Position position, SplittableRandom random) {
    int card = position.handCard(random.nextInt(position.handSize()));
    return Move.of(card, position.emptyCell(random.nextInt(position.emptyCount())));
  }

  private static int greediest(Position position, SplittableRandom random) {
    Scout scout = new Scout(position, Budget.unlimited());
    Shortlist best = new Shortlist(1);
    best.clear(1);
    for (int move : shuffled(Move.all(position), random)) {
      best.offer(move, scout.greed(move));
    }
    return best.move(0);
  }

  private static int bestAfterReply(Position position, Budget budget) {
    Search search = new Search(position, budget, WIDTH, /* tableBits= */ 0);
    int[] moves = search.candidates(CANDIDATES);
    search.promoteBest(
        moves, position.emptyCount() <= LEVEL_THREE_ENDGAME ? position.emptyCount() : 2);
    return moves[0];
  }

  /** Two plies at a time, so that every line ends with the other side's reply. */
  private static int deepen(Position position, Budget budget, int maxDepth) {
    if (position.isSettled()) {
      return Move.of(position.handCard(0), position.emptyCell(0));
    }
    Search search = new Search(position, budget, WIDTH, TABLE_BITS);
    int[] moves = search.candidates(CANDIDATES);
    int deepest = Math.min(maxDepth, position.emptyCount());
    for (int depth = 0; depth < deepest && !budget.isSpent(); depth += 2) {
      search.promoteBest(moves, Math.min(depth + 2, deepest));
    }
    return moves[0];
  }

  private static int solveOrDeepen(Position position, Effort effort, long start) {
    Budget budget = budget(effort, start, 0, PERCENT_FOR_SOLVING);
    Search search = Search.exact(position, budget);
    int[] moves = search.candidates(position.emptyCount() * position.handSize());
    search.promoteBest(moves, position.emptyCount());
    if (!budget.isSpent()) {
      return moves[0];
    }
    Budget rest = budget(effort, start, PERCENT_FOR_SOLVING, PERCENT_FOR_THINKING);
    return deepen(position, rest, Search.MAX_DEPTH);
  }

  private static int[] shuffled(int[] moves, SplittableRandom random) {
    for (int last = moves.length - 1; last > 0; last--) {
      int other = random.nextInt(last + 1);
      int move = moves[last];
      moves[last] = moves[other];
      moves[other] = move;
    }
    return moves;
  }
}
