package nmk.server.ai.nmk;

import static nmk.server.ai.nmk.Grid.NO_CELL;

/** Looks for a win by continuous fours, each of which leaves the defender one reply. */
final class Fours {
  /** The fours tried for one question: on a crowded board their orders are past counting. */
  private static final int MAX_TRIES = 40;

  private final Board board;
  private final Budget budget;
  private final Moves[] movesByPly;
  private int triesLeft;

  Fours(Board board, Budget budget, Moves[] movesByPly) {
    this.board = board;
    this.budget = budget;
    this.movesByPly = movesByPly;
  }

  /** The score of such a win for the mover, who faces no four; a draw's if none is found. */
  int win(int ply) {
    triesLeft = MAX_TRIES;
    return attack(ply, NO_CELL);
  }

  private int attack(int ply, int lastFour) {
    if (ply + 2 >= Score.MAX_PLY) {
      return Score.DRAW;
    }
    ThreatLists theirs = board.threats(board.waiter());
    Moves moves = movesByPly[ply];
    moves.clear();
    if (theirs.has(Threat.WIN)) {
      // The defender's block made a four. The attack goes on only if blocking that makes one too.
      int block = theirs.first(Threat.WIN);
      boolean goesOn =
          theirs.after(block) == NO_CELL && board.threat(board.mover(), block) >= Threat.FOUR;
      return goesOn ? playFour(block, ply) : Score.DRAW;
    }
    if (board.threats(board.mover()).has(Threat.FORK)) {
      return Score.winAt(ply + 3);
    }
    if (lastFour == NO_CELL) {
      moves.addFours(Threat.FOUR_AND_BUILD);
    } else {
      moves.addFoursNear(lastFour);
    }
    int score = Score.DRAW;
    while (score == Score.DRAW && triesLeft > 0 && !moves.isEmpty()) {
      score = playFour(moves.next(), ply);
    }
    return score;
  }

  private int playFour(int four, int ply) {
    if (board.threat(board.mover(), four) == Threat.FORK) {
      return Score.winAt(ply + 3);
    }
    triesLeft--;
    budget.countNode();
    board.play(four);
    int block = board.threats(board.waiter()).first(Threat.WIN);
    budget.countNode();
    board.play(block);
    int score = attack(ply + 2, four);
    board.undo(block);
    board.undo(four);
    return score;
  }
}
