package nmk.server.ai.nmk;

import java.util.ArrayList;
import java.util.List;
import nmk.protocol.message.Cell;
import nmk.server.ai.nmk.board.Board;
import nmk.server.ai.nmk.board.Grid;
import nmk.server.ai.nmk.board.Threat;
import nmk.server.ai.nmk.eval.Score;
import nmk.server.ai.nmk.search.ScoredMove;
import nmk.server.ai.nmk.search.ThreatSearch;
import nmk.server.ai.nmk.search.TranspositionTable;

/**
 * A move, and what a search expects of it.
 *
 * @param line the play from that move on; never empty
 * @param endsIn as in {@link Analysis}
 * @param chance the share of the point that the side to move can expect, from 0 to 1
 */
public record Variation(List<Cell> line, int endsIn, double chance) {
  /** The line is what the threats and the table say will follow. */
  static Variation of(Board board, ScoredMove first, TranspositionTable table) {
    List<Cell> line = new ArrayList<>();
    for (int move = first.move();
        board.grid.at(move) == Grid.EMPTY && line.size() < Score.MAX_PLY; ) {
      line.add(board.grid.toCell(move));
      if (board.threat(board.mover(), move) == Threat.WIN) {
        break;
      }
      board.play(move);
      move = ThreatSearch.plainMove(board);
      move = move == Grid.NO_CELL ? TranspositionTable.move(table.find(board.hash())) : move;
    }
    while (board.ply() > 0) {
      board.undo();
    }
    int score = first.score();
    int movesToEnd = (Score.stonesAtEnd(score) - board.stones() + 1) / 2;
    return new Variation(
        line, Score.isEnd(score) ? Integer.signum(score) * movesToEnd : 0, Score.chance(score));
  }

  public Analysis toAnalysis(long nodes) {
    return new Analysis(line, endsIn, nodes);
  }
}
