package nmk.server.ai.nmk.train;

import static nmk.server.ai.nmk.train.SelfPlayGame.UNJUDGED;

import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import nmk.protocol.message.Cell;
import nmk.protocol.message.Size;
import nmk.server.ai.Budget;
import nmk.server.ai.nmk.Level;
import nmk.server.ai.nmk.board.Board;
import nmk.server.ai.nmk.board.Grid;
import nmk.server.ai.nmk.eval.Score;
import nmk.server.ai.nmk.search.IterativeDeepening;
import nmk.server.ai.nmk.search.Perception;
import nmk.server.ai.nmk.search.ThreatSearch;
import nmk.server.ai.nmk.search.TranspositionTable;
import nmk.server.ai.nmk.search.WindowHeuristic;
import nmk.server.ai.nmk.train.SelfPlayGame.Turn;
import nmk.server.game.nmk.Mark;
import nmk.server.game.nmk.Position;

/**
 * A game of the engine against itself, with slips put in so that it meets all kinds of position.
 */
final class SelfPlay {
  private static final int MAX_MOVES = 120;

  private final SelfPlaySettings settings;
  private final Size size;
  private final SplittableRandom random;
  private final TranspositionTable table = new TranspositionTable(1 << 15);

  /** The game depends on nothing but these three. */
  SelfPlay(SelfPlaySettings settings, long seed, int number) {
    this.settings = settings;
    size = settings.boards().get(number % settings.boards().size());
    random = new SplittableRandom(new SplittableRandom(seed).nextLong() + number);
  }

  SelfPlayGame play() {
    Position position = Position.empty(size, settings.rules());
    List<Turn> turns = new ArrayList<>();
    open(position, turns);
    while (turns.size() < MAX_MOVES && position.status() == Position.Status.OPEN) {
      Board board = new Board(position, Score.MAX_PLY);
      int known = ThreatSearch.atAGlance(board);
      if (known != Score.DRAW) {
        turns.add(new Turn(Grid.NO_CELL, Grid.NO_CELL, known));
        break;
      }
      int block = ThreatSearch.plainMove(board);
      Turn turn = block != Grid.NO_CELL ? new Turn(block, block, UNJUDGED) : think(board);
      turns.add(turn);
      if (turn.played() == Grid.NO_CELL) {
        break;
      }
      position.play(board.grid.toCell(turn.played()));
    }
    return new SelfPlayGame(size, settings.rules(), turns);
  }

  /** A few stones close together, anywhere on the board. */
  private void open(Position position, List<Turn> turns) {
    Grid grid = new Grid(position);
    int span = Math.min(4 + random.nextInt(4), Math.min(size.rows(), size.cols()));
    int top = random.nextInt(size.rows() - span + 1);
    int left = random.nextInt(size.cols() - span + 1);
    for (int stones = 2 + random.nextInt(5); turns.size() < stones; ) {
      Cell cell = new Cell(top + random.nextInt(span), left + random.nextInt(span));
      if (position.at(cell) == Mark.EMPTY) {
        position.play(cell);
        turns.add(new Turn(grid.index(cell), Grid.NO_CELL, UNJUDGED));
      }
    }
  }

  private Turn think(Board board) {
    table.newSearch();

    IterativeDeepening search =
        new IterativeDeepening(
            board,
            Perception.clear(settings.weights()),
            table,
            Budget.unlimited().withNodes(settings.nodes()),
            new WindowHeuristic(board.grid, board.mover(), true, 0, random).favourites());
    search.deepen(1, Level.MASTER.maxDepth);
    List<Cell> moves = search.preferences();
    // Whoever is ahead slips more often, which keeps the game in the balance, where there is most
    // to learn.
    double slips =
        search.score() > 2 * Score.PER_LOGIT
            ? 0.4
            : search.score() > -Score.PER_LOGIT ? 0.08 : 0.02;
    int rank = random.nextDouble() < slips ? (int) (1 - 5 * Math.log(1 - random.nextDouble())) : 0;
    return new Turn(
        board.grid.index(moves.get(rank % moves.size())), search.best(), search.score());
  }
}
