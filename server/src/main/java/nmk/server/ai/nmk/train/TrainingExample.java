package nmk.server.ai.nmk.train;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import nmk.server.ai.nmk.board.Board;
import nmk.server.ai.nmk.board.Grid;
import nmk.server.ai.nmk.board.Line;
import nmk.server.ai.nmk.board.Shape;
import nmk.server.ai.nmk.eval.Policy;
import nmk.server.ai.nmk.eval.Score;
import nmk.server.ai.nmk.eval.Weights;
import nmk.server.ai.nmk.search.MoveList;
import nmk.server.ai.nmk.train.SelfPlayGame.Turn;

/**
 * A position to learn from.
 *
 * @param inputs each row of the weights that some cells have, above the number of those cells
 * @param chance the mover's expected share of the point
 * @param set the {@link Policy}'s set of weights
 * @param moves the policy's features of each candidate, the best move's first; or none
 */
@SuppressWarnings("ArrayRecordComponent") // Never compared, and there are millions.
record TrainingExample(int[] inputs, float chance, int set, long[] moves) {
  static final int COUNT_BITS = 8;

  /** How much of a position's worth is taken from what came of it, and not from its own search. */
  private static final double FROM_LATER = 0.7;

  /** Moves take far more memory than positions, and fewer are needed. */
  private static final int PLIES_A_MOVE_EXAMPLE = 3;

  static List<TrainingExample> of(SelfPlayGame game, Weights weights) {
    List<Turn> turns = game.turns();
    float[] chances = chances(turns);
    Board board = new Board(game.empty(), turns.size());
    Policy policy = new Policy(board, weights);
    MoveList moves = new MoveList(board);
    int[] counts = new int[Weights.ROWS];
    List<TrainingExample> examples = new ArrayList<>();
    for (Turn turn : turns) {
      if (turn.score() != SelfPlayGame.UNJUDGED && turn.best() != Grid.NO_CELL) {
        boolean withMoves =
            (board.ply() + turns.size()) % PLIES_A_MOVE_EXAMPLE == 0 && !Score.isLoss(turn.score());
        moves.generate(false);
        int set = policy.look();
        examples.add(
            new TrainingExample(
                inputs(board, counts),
                chances[board.ply()],
                set,
                withMoves ? candidates(moves, policy, turn.best()) : new long[0]));
      }
      board.play(turn.played());
    }
    return examples;
  }

  /** Goes back from the end. What follows a slip says nothing of the position before it. */
  private static float[] chances(List<Turn> game) {
    float[] chances = new float[game.size()];
    double later = Double.NaN;
    for (int ply = game.size() - 1; ply >= 0; ply--) {
      Turn turn = game.get(ply);
      double chance = 1 - later;
      if (turn.score() != SelfPlayGame.UNJUDGED) {
        double own = 1 / (1 + Math.exp(-(double) turn.score() / Score.PER_LOGIT));
        boolean alone =
            Double.isNaN(later) || turn.played() != turn.best() || Score.isEnd(turn.score());
        chance = alone ? own : FROM_LATER * chance + (1 - FROM_LATER) * own;
      }
      chances[ply] = (float) chance;
      later = chance;
    }
    return chances;
  }

  /** Cells far from every stone are left out, so that the size of the board does not matter. */
  static boolean counts(int shapeNumber) {
    return Shape.line(shapeNumber, 0) >= Line.TWO;
  }

  private static int[] inputs(Board board, int[] counts) {
    int[] rows = new int[2 * board.grid.area()];
    int found = 0;
    for (int cell = 0; cell < board.grid.length(); cell++) {
      for (int role = 0; role < 2; role++) {
        int number = Shape.number(board.shape(board.mover() ^ role, cell));

        if (counts(number) && counts[role * Shape.COUNT + number]++ == 0) {
          rows[found++] = role * Shape.COUNT + number;
        }
      }
    }
    int[] inputs = new int[found];
    for (int i = 0; i < found; i++) {
      inputs[i] = (rows[i] << COUNT_BITS) | Math.min(counts[rows[i]], (1 << COUNT_BITS) - 1);
      counts[rows[i]] = 0;
    }
    return inputs;
  }

  private static long[] candidates(MoveList moves, Policy policy, int best) {
    return IntStream.concat(
            IntStream.of(best),
            IntStream.range(0, moves.count()).map(moves::cell).filter(cell -> cell != best))
        .mapToLong(policy::features)
        .toArray();
  }
}
