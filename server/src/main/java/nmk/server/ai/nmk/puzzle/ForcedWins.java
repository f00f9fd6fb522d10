package nmk.server.ai.nmk.puzzle;

import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.IntStream;
import nmk.server.ai.Budget;
import nmk.server.ai.nmk.board.Board;
import nmk.server.ai.nmk.board.Grid;
import nmk.server.ai.nmk.board.Threat;
import nmk.server.ai.nmk.board.ThreatSets;
import nmk.server.ai.nmk.search.Blocks;
import nmk.server.ai.nmk.search.MoveList;

/**
 * Proves whether the side to move wins within so many of its own moves, against every defence. It
 * uses no evaluation. It leaves out only cells that share no line with a stone, and rests on a
 * further stone never harming its owner.
 */
final class ForcedWins {
  /** Which moves the attacker tries when it is free to choose. */
  enum Reach {
    FOURS,
    THREATS,
    /** A failure is then a proof too, unless the search {@link #hasGivenUp}. */
    EVERY_MOVE
  }

  /** With more moves to go than this, quiet moves are too many to refute. */
  static final int MOST_MOVES_WITH_QUIET_ONES = 4;

  private final Board board;
  private final ThreatSets threats;
  private final Reach reach;
  private final Budget budget;
  private final MoveList list;
  private final Map<Long, Boolean> known = new HashMap<>();
  private boolean outOfReach;

  ForcedWins(Board board, Reach reach, Budget budget) {
    this.board = board;
    this.threats = board.threats;
    this.reach = reach;
    this.budget = budget;
    list = new MoveList(board);
  }

  /** Asks a search of at most so many nodes, and counts them against the budget. */
  static <T> T ask(
      Board board, Reach reach, int nodes, Budget budget, Function<ForcedWins, T> question) {
    Budget part = budget.untilStopped().withNodes(nodes);
    T answer = question.apply(new ForcedWins(board, reach, part));
    budget.count((int) part.nodes());
    return answer;
  }

  /** Whether the answers since some point have meant nothing. */
  boolean hasGivenUp() {
    return outOfReach || budget.isSpent();
  }

  /** The fewest moves in which the mover wins, or 0 if {@code most} are not enough. */
  int shortest(int most) {
    return IntStream.rangeClosed(1, most).filter(this::winsWithin).findFirst().orElse(0);
  }

  /** Each first move that wins within so many. */
  IntStream winningMoves(int moves) {
    if (threats.has(board.mover(), Threat.WIN)) {
      return IntStream.of(threats.first(board.mover(), Threat.WIN));
    }
    return IntStream.of(attacks(moves)).filter(cell -> winsWith(cell, moves));
  }

  boolean winsWithin(int moves) {
    if (threats.has(board.mover(), Threat.WIN)) {
      return true;
    }
    if (moves < 2 || hasGivenUp()) {
      return false;
    }
    if (!threats.has(board.waiter(), Threat.WIN) && board.hasFork(board.mover())) {
      return true;
    }
    if (moves == 2 && !board.grid.hasFouls(board.waiter()) && !board.hasFork(board.mover())) {
      return false;
    }
    Boolean wins = known.get(board.hash() + moves);
    if (wins == null) {
      wins = false;
      for (int cell : attacks(moves)) {
        wins = wins || winsWith(cell, moves);
      }
      known.put(board.hash() + moves, wins);
    }
    return wins;
  }

  /** For a move that does not win at once. */
  boolean winsWith(int cell, int moves) {
    budget.count(1);
    board.play(cell);
    boolean wins = moves > 1 && !canHold(moves - 1);
    board.undo();
    return wins;
  }

  /** Whether the mover can keep the waiter from winning within so many moves. */
  private boolean canHold(int moves) {
    if (threats.has(board.mover(), Threat.WIN) || board.emptyCells() == 0 || !board.hasMove()) {
      return true;
    }
    boolean forced = threats.has(board.waiter(), Threat.WIN);
    if (!forced && (moves < 2 || board.hasFork(board.mover()) || holdsWith(Grid.NO_CELL, moves))) {
      return true;
    }
    for (int cell : defences()) {
      if (holdsWith(cell, moves)) {
        return true;
      }
    }
    return false;
  }

  /** {@link Grid#NO_CELL} passes. */
  private boolean holdsWith(int cell, int moves) {
    budget.count(1);
    board.play(cell);
    boolean holds = !winsWithin(moves);
    board.undo();
    return holds;
  }

  /** The mover's answers to what the waiter threatens, the likeliest first. */
  int[] defences() {
    return threats.has(board.waiter(), Threat.WIN)
        ? Blocks.cells(board)
        : listed(board.waiter(), Threat.NONE);
  }

  private int[] attacks(int moves) {
    if (threats.has(board.waiter(), Threat.WIN)) {
      return Blocks.cells(board);
    }
    // Against a fork the list has only its defences and one's own fours.
    boolean pressed = board.hasFork(board.waiter());
    if (reach == Reach.FOURS || moves == 2) {
      return listed(board.mover(), Threat.FOUR);
    }
    if (reach == Reach.THREATS) {
      return listed(board.mover(), pressed ? Threat.NONE : Threat.THREE);
    }
    outOfReach |= !pressed && moves > MOST_MOVES_WITH_QUIET_ONES;
    return listed(board.mover(), moves == 3 ? Threat.BUILD : Threat.NONE);
  }

  /** The mover's moves on which the side makes at least that threat, by what it makes there. */
  private int[] listed(int side, int weakest) {
    list.generate(/* exhaustive= */ false);
    outOfReach |= reach == Reach.EVERY_MOVE && list.count() == MoveList.CAPACITY;
    int[] cells = new int[list.count()];
    int count = 0;
    for (int i = 0; i < cells.length; i++) {
      int cell = list.cell(i);
      if (board.threat(side, cell) >= weakest && board.mayPlay(cell)) {
        int at = count++;
        for (; at > 0 && board.shape(side, cells[at - 1]) < board.shape(side, cell); at--) {
          cells[at] = cells[at - 1];
        }
        cells[at] = cell;
      }
    }
    return Arrays.copyOf(cells, count);
  }
}
