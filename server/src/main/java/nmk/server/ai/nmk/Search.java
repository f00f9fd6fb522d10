package nmk.server.ai.nmk;

import static nmk.server.ai.nmk.Grid.NO_CELL;

/**
 * Principal variation search. A node whose depth covers all its empty cells prunes and reduces
 * nothing, nor do the nodes beneath it, so its score is the true value of the position.
 */
final class Search {
  /** How far past its depth a line is followed while the mover must stop a fork. */
  private static final int DEFENCE_PLIES = 2;

  private static final int MAX_FUTILE_DEPTH = 4;
  private static final int FUTILITY_PER_PLY = 70;

  private final Board board;
  private final Table table;
  private final Budget budget;
  private final Moves[] movesByPly = new Moves[Score.MAX_PLY];
  private final Fours fours;

  Search(Board board, Table table, Budget budget) {
    this.board = board;
    this.table = table;
    this.budget = budget;
    for (int ply = 0; ply < movesByPly.length; ply++) {
      movesByPly[ply] = new Moves(board);
    }
    fours = new Fours(board, budget, movesByPly);
  }

  /**
   * The score of a move for the side that makes it, or a bound if that is not between alpha and
   * beta. It means nothing once the budget is spent.
   *
   * @param depth what is left after the move
   * @param tried how many moves were searched before it. A later one gets a cheaper test first.
   */
  int scoreMove(int move, int depth, int ply, int alpha, int beta, int tried) {
    int reduction = depth >= board.emptyCells() - 1 ? 0 : reduction(move, depth, tried);
    budget.countNode();
    board.play(move);
    int score = alpha + 1;
    if (reduction > 0) {
      score = -search(depth - reduction, ply + 1, -alpha - 1, -alpha);
    }
    if (score > alpha && tried > 0 && beta > alpha + 1) {
      score = -search(depth, ply + 1, -alpha - 1, -alpha);
      if (score > alpha && score < beta) {
        score = -search(depth, ply + 1, -beta, -alpha);
      }
    } else if (score > alpha) {
      score = -search(depth, ply + 1, -beta, -alpha);
    }
    board.undo(move);
    return score;
  }

  private int search(int depth, int ply, int alpha, int beta) {
    ThreatLists own = board.threats(board.mover());
    ThreatLists theirs = board.threats(board.waiter());

    // 1. Ends that are known without search.
    if (own.has(Threat.WIN)) {
      return Score.winAt(ply + 1);
    }
    int block = theirs.first(Threat.WIN);
    if (block != NO_CELL && theirs.after(block) != NO_CELL) {
      return Score.lossAt(ply + 2);
    }
    if (block == NO_CELL && own.has(Threat.FORK)) {
      return Score.winAt(ply + 3);
    }
    if (board.emptyCells() == 0 || budget.isSpent()) {
      return Score.DRAW;
    }
    if (ply >= Score.MAX_PLY) {
      return board.evaluate();
    }

    // 2. Nothing here can beat a nearer end that has been found already.
    if (alpha >= Score.winAt(ply + 3)) {
      return alpha;
    }
    if (beta <= Score.lossAt(ply + 4)) {
      return beta;
    }

    // 3. The one reply to a four costs no depth.
    if (block != NO_CELL) {
      return scoreMove(block, depth, ply, alpha, beta, 0);
    }

    // 4. A position that has been searched before.
    long entry = table.find(board.hash());
    if (Table.settles(entry, Math.min(depth, board.emptyCells()), alpha, beta)) {
      return Table.score(entry);
    }

    // 5. The horizon, and positions so good that a shallow search would not change the verdict.
    boolean threatened = theirs.has(Threat.FORK);
    if (depth <= (threatened ? -DEFENCE_PLIES : 0)) {
      return quiesce(ply, beta);
    }
    if (!threatened && depth <= MAX_FUTILE_DEPTH && depth < board.emptyCells()) {
      int floor = board.evaluate() - FUTILITY_PER_PLY * depth;
      if (floor >= beta && !Score.isLoss(beta) && !theirs.has(Threat.FOUR_AND_THREE)) {
        return floor;
      }
    }
    return searchMoves(depth, ply, alpha, beta, Table.move(entry));
  }

  private int searchMoves(int depth, int ply, int alpha, int beta, int firstMove) {
    boolean exact = depth >= board.emptyCells();
    boolean selective = !exact && !board.threats(board.waiter()).has(Threat.FORK);
    Moves moves = movesByPly[ply];
    moves.generate(exact);
    if (moves.isEmpty()) {
      return Score.DRAW;
    }
    moves.prefer(firstMove);

    int best = -Score.INFINITE;
    int bestMove = firstMove;
    for (int tried = 0; best < beta && !moves.isEmpty(); tried++) {
      int move = moves.next();
      if (selective && tried >= width(depth) && !Score.isLoss(best)) {
        break;
      }
      int score = scoreMove(move, depth - 1, ply, Math.max(alpha, best), beta, tried);
      if (budget.isSpent()) {
        return Score.DRAW;
      }
      if (score > best) {
        best = score;
        bestMove = score > alpha ? move : bestMove;
      }
    }
    table.store(board.hash(), depth, bestMove, best, alpha, beta);
    return best;
  }

  private int quiesce(int ply, int beta) {
    int guess = board.evaluate();
    if (guess >= beta) {
      return guess;
    }
    int score = fours.win(ply);
    return Score.isWin(score) ? score : guess;
  }

  /** How many moves are tried, unless they all lose. */
  private static int width(int depth) {
    return 5 + 3 * depth;
  }

  /** Late moves are first searched less deeply, quiet ones most of all. Defences never are. */
  private int reduction(int move, int depth, int tried) {
    if (tried < 2 || depth < 2 || board.threats(board.waiter()).has(Threat.FORK)) {
      return 0;
    }
    int plies = (log2(depth) * log2(tried) + 2) / 3;
    boolean forcing = board.threat(board.mover(), move) >= Threat.THREE;
    return Math.min(depth - 1, forcing ? plies - 1 : plies);
  }

  private static int log2(int value) {
    return Integer.SIZE - 1 - Integer.numberOfLeadingZeros(value);
  }
}
