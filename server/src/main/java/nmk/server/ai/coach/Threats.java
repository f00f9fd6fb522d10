package nmk.server.ai.coach;

import java.util.List;
import nmk.protocol.board.Notation;
import nmk.protocol.message.Cell;
import nmk.protocol.message.Outlook;
import nmk.server.ai.nmk.board.Board;
import nmk.server.ai.nmk.board.Grid;
import nmk.server.ai.nmk.board.Threat;
import nmk.server.game.nmk.Position;

/** Names the threat that a move of K in a row has left standing, or has made room for. */
record Threats(Position after) {
  private static final List<String> NUMBERS =
      List.of("none", "one", "two", "three", "four", "five", "six", "seven");

  /** Below this K, a line that is two short of it is a single stone. */
  private static final int LEAST_K_WITH_THREES = 4;

  /** Words that follow "It". {@code played} is for the mover, and {@code reply} is the answer. */
  String fault(Cell reply, Outlook played) {
    Board board = new Board(after, 1);
    int other = board.mover();
    int k = after.size().k();
    if (board.threats.has(other, Threat.WIN)) {
      Cell five = board.grid.toCell(board.threats.first(other, Threat.WIN));
      return k < 3
          ? "lets " + after.toMove() + " win at " + spell(five)
          : "leaves the " + line(k - 1) + " on " + ends(stonesThrough(five)) + " unblocked";
    }
    int fork = board.threats.has(board.waiter(), Threat.WIN) ? Grid.NO_CELL : board.fork(other);
    if (fork != Grid.NO_CELL && k >= LEAST_K_WITH_THREES) {
      List<Cell> stones = stonesThrough(board.grid.toCell(fork));
      if (stones.size() == k - 2) {
        return "leaves the open " + line(k - 2) + " on " + ends(stones);
      }
    }
    String made = made(board.threat(other, board.grid.index(reply)), k);
    String answer = spell(reply) + (made.isEmpty() ? "" : ", which makes " + made);
    Integer winsIn = played.winsIn();
    return winsIn != null && winsIn < 0
        ? "lets " + after.toMove() + " force a win in " + -winsIn + ", beginning with " + answer
        : "lets "
            + after.toMove()
            + " take "
            + (made.isEmpty() ? "the strong point " : "")
            + answer;
  }

  private static String made(int threat, int k) {
    if (threat == Threat.FORK) {
      return "two threats to win";
    }
    if (threat < Threat.THREE || k < LEAST_K_WITH_THREES) {
      return "";
    }
    String four = "a " + line(k - 1);
    String three = "open " + line(k - 2);
    return switch (threat) {
      case Threat.FOUR_AND_THREE -> four + " and an " + three;
      case Threat.FOUR, Threat.FOUR_AND_BUILD -> four;
      case Threat.DOUBLE_THREE -> "a double " + line(k - 2);
      default -> "an " + three;
    };
  }

  /** The stones that the side to move would join with one on this cell. */
  private List<Cell> stonesThrough(Cell cell) {
    Position joined = after.copy();
    joined.play(cell);
    return joined.longestRunThrough(cell).stream().filter(each -> !each.equals(cell)).toList();
  }

  private static String line(int stones) {
    return stones < NUMBERS.size() ? NUMBERS.get(stones) : "line of " + stones;
  }

  private static String ends(List<Cell> stones) {
    return spell(stones.getFirst()) + " to " + spell(stones.getLast());
  }

  private static String spell(Cell cell) {
    return Notation.LETTERS.spell(cell);
  }
}
