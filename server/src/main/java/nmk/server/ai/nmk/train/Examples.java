package nmk.server.ai.nmk.train;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.Stream;
import nmk.server.ai.nmk.board.Board;
import nmk.server.ai.nmk.board.Grid;
import nmk.server.ai.nmk.eval.Score;
import nmk.server.ai.nmk.learn.Example;
import nmk.server.ai.nmk.train.SelfPlayGame.Turn;

/** Makes examples of games. An example is far larger than its turn, so each is made when needed. */
final class Examples {
  /** How much of a position's worth is taken from what came of it, and not from its own search. */
  private static final double FROM_LATER = 0.7;

  /** A move takes longer to learn from than a value, and fewer are needed. */
  private static final int TURNS_A_MOVE_EXAMPLE = 3;

  /** Enough that few examples of a batch come from the same game. */
  private static final int GAMES_MIXED = 500;

  private Examples() {}

  /** Without end, each game as often as the others. Some game must have a judged turn. */
  static Iterator<Example> shuffled(List<SelfPlayGame> games, SplittableRandom random) {
    return new Iterator<>() {
      private final List<SelfPlayGame> unused = new ArrayList<>();
      private final List<Example> ready = new ArrayList<>();

      @Override
      public boolean hasNext() {
        return true;
      }

      @Override
      public Example next() {
        while (ready.isEmpty()) {
          Stream.generate(this::nextGame)
              .limit(Math.min(GAMES_MIXED, games.size()))
              .forEach(game -> ready.addAll(of(game, random)));
          Collections.shuffle(ready, random);
        }
        return ready.removeLast();
      }

      private SelfPlayGame nextGame() {
        if (unused.isEmpty()) {
          unused.addAll(games);
          Collections.shuffle(unused, random);
        }
        return unused.removeLast();
      }
    };
  }

  static List<Example> of(SelfPlayGame game, SplittableRandom random) {
    List<Turn> turns = game.turns();
    float[] chances = chances(turns);
    Board board = new Board(game.empty(), turns.size());
    Example.Maker maker = new Example.Maker(board);
    List<Example> examples = new ArrayList<>();
    for (Turn turn : turns) {
      if (turn.isJudged()) {
        boolean withMove = random.nextInt(TURNS_A_MOVE_EXAMPLE) == 0 && !Score.isLoss(turn.score());
        examples.add(maker.make(chances[board.ply()], withMove ? turn.best() : Grid.NO_CELL));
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
}
