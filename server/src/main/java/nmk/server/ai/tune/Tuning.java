package nmk.server.ai.tune;

import java.util.Map;
import java.util.SplittableRandom;
import java.util.function.ToDoubleFunction;
import java.util.stream.Gatherers;
import java.util.stream.IntStream;
import nmk.protocol.message.Size;
import nmk.server.ai.arena.FairOpenings;
import nmk.server.ai.nmk.eval.Weights;
import nmk.server.ai.nmk.search.Parameter;
import nmk.server.ai.nmk.search.Perception;
import nmk.server.ai.nmk.search.Selectivity;
import nmk.server.game.nmk.Position;

/** Tunes the search to some weights, by pairs of games on 15-15-5. */
public final class Tuning {
  private static final Size BOARD = Size.GOMOKU;

  private final Spsa spsa = new Spsa();
  private final Weights weights;
  private final int nodes;
  private final int pairs;
  private final long seed;
  private int played;

  /** It will play so many pairs of games in all, at so many nodes a move. */
  public Tuning(Weights weights, int nodes, int pairs, long seed) {
    this.weights = weights;
    this.nodes = nodes;
    this.pairs = pairs;
    this.seed = seed;
  }

  public int played() {
    return played;
  }

  /** Plays up to so many more pairs, and returns the parameters as they then stand. */
  public Map<Parameter, Double> play(int count, int threads) {
    played +=
        IntStream.range(played, Math.min(pairs, played + count))
            .boxed()
            .gather(Gatherers.mapConcurrent(threads, this::playPair))
            .toList()
            .size();
    return spsa.values();
  }

  private int playPair(int number) {
    SplittableRandom random = new SplittableRandom(new SplittableRandom(seed).nextLong() + number);
    Position opening = Position.empty(BOARD);
    FairOpenings.generate(opening.copy(), random.nextLong())
        .findFirst()
        .orElseThrow()
        .forEach(opening::play);
    spsa.trial(
        random,
        (double) number / pairs,
        (one, other) -> contestant(one).leadOver(contestant(other), opening));
    return number;
  }

  private Contestant contestant(ToDoubleFunction<Parameter> setting) {
    return new Contestant(new Perception(weights, new Selectivity(setting), true, 0, 0), nodes);
  }
}
