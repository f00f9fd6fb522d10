package nmk.server.ai.trios;

import java.util.SplittableRandom;
import nmk.protocol.message.CardPlay;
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

  /** With more empty cells a solution is out of reach, and the attempt would only waste time. */
  private static final int SOLVABLE_CELLS = TriosSolver.MAX_EMPTY_CELLS;

  private static final int PERCENT_FOR_SOLVING = 88;

  /** The rest of the time is left for winding up and answering. */
  private static final int PERCENT_FOR_THINKING = 95;

  @Override
  public CardPlay choose(Game game, Effort effort) {
    long start = System.nanoTime();
    Position position = ((TriosGame) game).position();
    Budget budget = Budget.of(effort, start, 0, PERCENT_FOR_THINKING);
    Long seed = effort.seed();
    SplittableRandom random =
        seed == null ? new SplittableRandom() : new SplittableRandom(seed + position.key());
    int move =
        switch (effort.level()) {
          case 1 -> anyMove(position, random);
          case 2 -> greediest(position, random);
          case 3 -> bestAfterReply(position, budget);
          case 4 -> deepen(position, budget, LEVEL_FOUR_DEPTH);
          default ->
              position.emptyCount() <= SOLVABLE_CELLS
                  ? solveOrDeepen(position, effort, start)
                  : deepen(position, budget, Search.MAX_DEPTH);
        };
    return Move.named(move, position);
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
    Budget budget = Budget.of(effort, start, 0, PERCENT_FOR_SOLVING);
    Search search = Search.exact(position, budget);
    int[] moves = search.candidates(position.emptyCount() * position.handSize());
    search.promoteBest(moves, position.emptyCount());
    if (!budget.isSpent()) {
      return moves[0];
    }
    Budget rest = Budget.of(effort, start, PERCENT_FOR_SOLVING, PERCENT_FOR_THINKING);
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
