package nmk.server.ai.nmk.search;

import static nmk.server.ai.nmk.board.Grid.NO_CELL;

import nmk.server.ai.Budget;
import nmk.server.ai.nmk.board.Board;
import nmk.server.ai.nmk.board.Grid;
import nmk.server.ai.nmk.board.Threat;
import nmk.server.ai.nmk.board.ThreatSets;
import nmk.server.ai.nmk.eval.Score;

/** Finds the ends that threats force: those known at a glance, and wins by continuous fours. */
public final class ThreatSearch {
  /** The fours tried for one question: on a crowded board their orders are past counting. */
  private static final int MAX_TRIES = 40;

  private final Board board;
  private final ThreatSets threats;
  private final Budget budget;
  private final MoveList[] movesByPly;
  private int triesLeft;

  ThreatSearch(Board board, Budget budget, MoveList[] movesByPly) {
    this.board = board;
    this.threats = board.threats;
    this.budget = budget;
    this.movesByPly = movesByPly;
  }

  /** The score, if the threats on the board tell it without a search; else a draw's. */
  public static int atAGlance(Board board) {
    ThreatSets threats = board.threats;
    int mover = board.mover();
    if (threats.has(mover, Threat.WIN)) {
      return Score.winAt(board.stones() + 1);
    }
    if (threats.has(board.waiter(), Threat.WIN)) {
      return Blocks.of(board) == Blocks.NONE && board.hasMove()
          ? Score.lossAt(board.stones() + 2)
          : Score.DRAW;
    }
    if (board.hasFork(mover)) {
      return Score.winAt(board.stones() + 3);
    }
    boolean twoThreats =
        threats.has(mover, Threat.FOUR_AND_THREE) || threats.has(mover, Threat.DOUBLE_THREE);
    return twoThreats
            && !threats.canMakeFour(board.waiter())
            && !board.grid.hasFouls(mover)
            && board.threatsHold(mover)
        ? Score.winAt(board.stones() + 5)
        : Score.DRAW;
  }

  /**
   * A move that wins, blocks a four or makes a fork; {@link Grid#NO_CELL} if there is none. Where
   * no block helps, it is still the winning cell, unless that is forbidden.
   */
  public static int plainMove(Board board) {
    ThreatSets threats = board.threats;
    if (threats.has(board.mover(), Threat.WIN)) {
      return threats.first(board.mover(), Threat.WIN);
    }
    if (threats.has(board.waiter(), Threat.WIN)) {
      long blocks = Blocks.of(board);
      int five = threats.first(board.waiter(), Threat.WIN);
      return blocks != Blocks.NONE ? Blocks.first(blocks) : board.mayPlay(five) ? five : NO_CELL;
    }
    return board.fork(board.mover());
  }

  /** Whether a four can be blocked in more than one way, so that the block takes thought. */
  public static boolean hasChoiceOfBlocks(Board board) {
    return !board.threats.has(board.mover(), Threat.WIN)
        && board.threats.has(board.waiter(), Threat.WIN)
        && Blocks.rest(Blocks.of(board)) != Blocks.NONE;
  }

  /** The score of a win by fours for the mover, who faces none; a draw's if none is found. */
  int win() {
    boolean promising =
        board.grid.hasFouls(board.waiter())
            ? threats.canMakeFour(board.mover())
            : threats.has(board.mover(), Threat.FOUR_AND_BUILD)
                || threats.has(board.mover(), Threat.FOUR_AND_THREE);
    if (!promising) {
      return Score.DRAW;
    }
    triesLeft = MAX_TRIES;
    return attack(NO_CELL);
  }

  private int attack(int lastFour) {
    int known = atAGlance(board);
    if (known != Score.DRAW || board.ply() + 2 >= Score.MAX_PLY) {
      return Math.max(known, Score.DRAW);
    }
    if (threats.has(board.waiter(), Threat.WIN)) {
      // The defender's block made a four. The attack goes on only if blocking that makes one too.
      int block = Blocks.first(Blocks.of(board));
      return board.threat(board.mover(), block) >= Threat.FOUR ? playFour(block) : Score.DRAW;
    }
    MoveList moves = movesByPly[board.ply()];
    if (lastFour == NO_CELL) {
      moves.generateFours();
    } else {
      moves.generateFoursNear(lastFour);
    }
    for (int i = 0; i < moves.count(); i++) {
      moves.rank(i, board.shape(board.mover(), moves.cell(i)));
    }
    int score = Score.DRAW;
    while (score == Score.DRAW && triesLeft > 0 && moves.count() > 0) {
      score = playFour(moves.next());
    }
    return score;
  }

  private int playFour(int four) {
    if (!board.mayPlay(four)) {
      return Score.DRAW;
    }
    if (board.threat(board.mover(), four) == Threat.FORK && board.threatsHold(board.mover())) {
      return Score.winAt(board.stones() + 3);
    }
    triesLeft--;
    budget.count(1);
    board.play(four);
    int score = board.hasMove() ? Score.winAt(board.stones() + 2) : Score.DRAW;
    for (long blocks = Blocks.of(board);
        blocks != Blocks.NONE && score != Score.DRAW;
        blocks = Blocks.rest(blocks)) {
      budget.count(1);
      board.play(Blocks.first(blocks));
      score = Math.min(score, attack(four));
      board.undo();
    }
    board.undo();
    return score;
  }
}
