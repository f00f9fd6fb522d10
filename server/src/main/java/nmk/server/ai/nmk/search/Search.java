package nmk.server.ai.nmk.search;

import static nmk.server.ai.nmk.board.Grid.NO_CELL;

import java.util.Arrays;
import java.util.stream.Stream;
import nmk.server.ai.Budget;
import nmk.server.ai.nmk.board.Board;
import nmk.server.ai.nmk.board.Threat;
import nmk.server.ai.nmk.eval.Evaluator;
import nmk.server.ai.nmk.eval.Score;

/**
 * Principal variation search. A node whose depth covers all its empty cells prunes and reduces
 * nothing, nor do the nodes beneath it, so its score is the true value of the position.
 */
final class Search {
  private static final int NO_SCORE = -Score.INFINITE;

  final MoveOrdering ordering;
  private final Board board;
  private final Perception perception;
  private final Selectivity selectivity;
  private final TranspositionTable table;
  private final Budget budget;
  private final Evaluator evaluator;
  private final ThreatSearch threatSearch;
  private final MovePicker[] pickers = new MovePicker[Score.MAX_PLY];

  Search(Board board, Perception perception, TranspositionTable table, Budget budget) {
    this.board = board;
    this.perception = perception;
    selectivity = perception.selectivity();
    this.table = table;
    this.budget = budget;
    evaluator = new Evaluator(board, perception.weights());
    ordering = new MoveOrdering(board, evaluator.policy, selectivity);
    Arrays.setAll(pickers, ply -> new MovePicker(board, ordering));
    threatSearch =
        new ThreatSearch(
            board, budget, Stream.of(pickers).map(picker -> picker.moves).toArray(MoveList[]::new));
  }

  /**
   * The score of a move for the side that makes it, or a bound if that is not between alpha and
   * beta. It means nothing once the budget is spent.
   *
   * @param depth what is left after the move
   * @param reduction by how much less deeply it is tested first
   * @param first whether it is the first move at its node, and so expected to be the best
   * @param cut whether its node is expected to fail high
   */
  int scoreMove(
      int move, float depth, float reduction, int alpha, int beta, boolean first, boolean cut) {
    budget.count(1);
    board.play(move);
    int score = alpha + 1;
    if (reduction >= 0.5f && depth > 0) {
      score = -search(Math.max(0, depth - reduction), -alpha - 1, -alpha, true);
    }
    boolean principal = beta > alpha + 1;
    if (score > alpha && !(first && principal)) {
      score = -search(depth, -alpha - 1, -alpha, !cut);
    }
    if (principal && score > alpha && (first || score < beta)) {
      score = -search(depth, -beta, -alpha, false);
    }
    board.undo();
    return score;
  }

  private int search(float depth, int alpha, int beta, boolean cut) {
    // 1. Ends that are known without search.
    int known = ThreatSearch.atAGlance(board);
    if (known != Score.DRAW || board.emptyCells() == 0 || budget.isSpent()) {
      return known;
    }
    if (board.ply() >= Score.MAX_PLY) {
      return evaluator.evaluate();
    }

    // 2. Nothing here can beat a nearer end that has been found already.
    if (alpha >= Score.winAt(board.stones() + 3)) {
      return alpha;
    }
    if (beta <= Score.lossAt(board.stones() + 4)) {
      return beta;
    }

    // 3. The reply to a four costs no depth.
    if (board.threats.has(board.waiter(), Threat.WIN)) {
      return block(depth, alpha, beta, cut);
    }

    // 4. A position that has been searched before.
    boolean exact = depth >= board.emptyCells();
    long entry = table.find(board.hash());
    if (TranspositionTable.settles(entry, alpha, beta)
        && (exact
            ? TranspositionTable.depth(entry) == TranspositionTable.PROVEN
            : isDeepEnough(entry, selectivity.nearly(depth), alpha, beta))) {
      return TranspositionTable.score(entry);
    }
    int raw =
        entry == TranspositionTable.MISS ? evaluator.evaluate() : TranspositionTable.guess(entry);
    boolean threatened = board.hasFork(board.waiter());
    int remembered = TranspositionTable.move(entry);
    if (exact) {
      return searchMoves(TranspositionTable.PROVEN, alpha, beta, cut, remembered, threatened, raw);
    }

    // 5. The horizon.
    int guess =
        Score.guess(
            raw + perception.error(board.hash()) + (threatened ? selectivity.forDefender() : 0));
    if (entry == TranspositionTable.MISS) {
      table.store(board.hash(), 0, NO_CELL, raw, guess, guess, guess);
    }
    if (depth <= selectivity.horizon(threatened)) {
      return guess >= beta ? guess : winByFours(guess);
    }

    // 6. Positions so bad or so good that a search would hardly change the verdict.
    float left = Math.max(depth, Selectivity.LEAST_DEPTH);
    boolean prunable = beta == alpha + 1 && !Score.isEnd(beta);
    if (prunable) {
      guess = TranspositionTable.refine(entry, guess);
      if (guess + selectivity.hopeless(left) < beta) {
        return winByFours(guess);
      }
      if (!threatened && guess - selectivity.safe(left) >= beta) {
        return guess;
      }
    }

    // 7. The moves. Past the horizon the depth must go on falling, or a side could try its fours
    // without end.
    if (depth <= 0) {
      return searchMoves(depth, alpha, beta, cut, remembered, threatened, raw);
    }
    left = prunable ? selectivity.depthAt(left, guess) : left;
    left = remembered == NO_CELL ? selectivity.depthWhenUnknown(left) : left;
    return searchMoves(left, alpha, beta, cut, remembered, threatened, raw);
  }

  private int block(float depth, int alpha, int beta, boolean cut) {
    int best = NO_SCORE;
    for (long blocks = Blocks.of(board);
        blocks != Blocks.NONE && best < beta;
        blocks = Blocks.rest(blocks)) {
      int floor = Math.max(alpha, best);
      best =
          Math.max(
              best, scoreMove(Blocks.first(blocks), depth, 0, floor, beta, best == NO_SCORE, cut));
    }
    return best == NO_SCORE ? Score.DRAW : best;
  }

  /** An end holds at any depth. The principal line is searched again, so that it stays whole. */
  private static boolean isDeepEnough(long entry, float depth, int alpha, int beta) {
    int score = TranspositionTable.score(entry);
    return (Score.isWin(score) && score >= beta)
        || (Score.isLoss(score) && score <= alpha)
        || (TranspositionTable.depth(entry) >= depth && (beta == alpha + 1 || depth <= 0));
  }

  /** {@code raw} is the network's own score for the position. */
  private int searchMoves(
      float depth, int alpha, int beta, boolean cut, int firstMove, boolean threatened, int raw) {
    boolean exact = depth == TranspositionTable.PROVEN;
    float shortfall = Selectivity.shortfall(raw, alpha);
    float outlook = selectivity.outlook(beta > alpha + 1, cut, shortfall);
    MovePicker picker = pickers[board.ply()];
    picker.start(firstMove, depth, threatened);
    int best = NO_SCORE;
    int bestMove = firstMove;
    for (int move = picker.next(); move != NO_CELL; move = picker.next()) {
      int threat = board.threat(board.mover(), move);
      boolean defends = threatened && threat < Threat.FOUR;
      boolean late = !exact && picker.tried() > 0;
      if (late
          && !defends
          && !Score.isLoss(best)
          && selectivity.isTooLate(depth, picker.tried(), picker.gap(), shortfall)) {
        if (threatened) {
          continue;
        }
        break;
      }
      float cost = exact ? 0 : selectivity.cost(threat, defends);
      float reduction =
          late ? selectivity.reduction(depth, picker.tried(), picker.gap()) + outlook : 0;
      int score =
          scoreMove(
              move,
              depth - cost,
              defends ? selectivity.ofDefence(reduction) : reduction,
              Math.max(alpha, best),
              beta,
              best == NO_SCORE,
              cut);
      if (budget.isSpent()) {
        return Score.DRAW;
      }
      bestMove = score > Math.max(alpha, best) ? move : bestMove;
      best = Math.max(best, score);
      if (best >= beta) {
        picker.refuted(move, Math.min(depth, board.emptyCells()));
        break;
      }
      // While every move loses outright, the right one is not late, but yet to come.
      if (!Score.isLoss(best) || picker.tried() == 0) {
        picker.failed(move);
      }
    }
    if (best == NO_SCORE) {
      // Every defence may be a foul.
      return threatened && board.hasMove() ? Score.lossAt(board.stones() + 4) : Score.DRAW;
    }
    best = exact ? best : selectivity.believed(best, beta);
    table.store(board.hash(), depth, bestMove, raw, best, alpha, beta);
    return best;
  }

  private int winByFours(int otherwise) {
    int score = perception.runsOfFours() ? threatSearch.win() : Score.DRAW;
    return Score.isWin(score) ? score : otherwise;
  }
}
