package nmk.server.ai.tune;

import java.util.List;
import nmk.protocol.message.Cell;
import nmk.server.ai.Budget;
import nmk.server.ai.nmk.Level;
import nmk.server.ai.nmk.board.Board;
import nmk.server.ai.nmk.eval.Score;
import nmk.server.ai.nmk.search.IterativeDeepening;
import nmk.server.ai.nmk.search.Perception;
import nmk.server.ai.nmk.search.ThreatSearch;
import nmk.server.ai.nmk.search.TranspositionTable;
import nmk.server.game.nmk.Position;

/**
 * The bare search as a player of quick games.
 *
 * @param nodes it uses all of these for each move, so that no setting gains by using more
 */
record Contestant(Perception perception, int nodes) {
  /** A game that lasts longer is nearly always drawn, and takes the time of several others. */
  private static final int MAX_MOVES = 90;

  /** Wins less losses, in a game from each side of this position. */
  int leadOver(Contestant rival, Position opening) {
    return play(this, rival, opening.copy()) - play(rival, this, opening.copy());
  }

  /** 1 if the first to move wins, and -1 if it loses. A game ends when a win is found. */
  private static int play(Contestant first, Contestant second, Position position) {
    List<Contestant> sides = List.of(first, second);
    List<TranspositionTable> tables =
        sides.stream().map(side -> new TranspositionTable(4L * side.nodes)).toList();
    for (int ply = 0; ply < MAX_MOVES && position.status() == Position.Status.OPEN; ply++) {
      Board board = new Board(position, Score.MAX_PLY);
      int sign = ply % 2 == 0 ? 1 : -1;
      if (Score.isWin(ThreatSearch.atAGlance(board))) {
        return sign;
      }
      IterativeDeepening search = sides.get(ply % 2).search(board, tables.get(ply % 2));
      if (Score.isWin(search.score())) {
        return sign;
      }
      Cell move = board.grid.toCell(search.best());
      position.play(move);
    }
    return 0;
  }

  private IterativeDeepening search(Board board, TranspositionTable table) {
    table.newSearch();
    IterativeDeepening search =
        new IterativeDeepening(
            board, perception, table, Budget.unlimited().withNodes(nodes), List.of());
    search.deepen(1, Level.MASTER.maxDepth, Double.POSITIVE_INFINITY);
    return search;
  }
}
