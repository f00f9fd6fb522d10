package nmk.server.ai.arena;

import java.time.Duration;
import java.util.SplittableRandom;
import java.util.function.Function;
import nmk.server.ai.Effort;
import nmk.server.ai.gomocup.Fault;
import nmk.server.ai.gomocup.Player;
import nmk.server.ai.gomocup.WarmUp;
import nmk.server.ai.nmk.NmkOpponent;
import nmk.server.ai.nmk.eval.Weights;
import nmk.server.game.nmk.Position;
import org.jspecify.annotations.Nullable;

/** A level of the computer as a player. It has its own table, to learn nothing from its rival. */
public final class LevelPlayer implements Player {
  private final NmkOpponent engine;
  private final double level;
  private final int thinkMillis;
  private final @Nullable Long seed;
  private @Nullable Long seedOfGame;
  private boolean warm;

  public LevelPlayer(double level, Weights weights, int thinkMillis, @Nullable Long seed) {
    engine = new NmkOpponent(NmkOpponent.MAX_TABLE_MIB, () -> weights);
    this.level = level;
    this.thinkMillis = thinkMillis;
    this.seed = seed;
  }

  @Override
  public void newGame(Position empty, int number) {
    if (seed != null) {
      seedOfGame = new SplittableRandom(new SplittableRandom(seed).nextLong() + number).nextLong();
    } else if (!warm) {
      WarmUp.play(engine, empty, level, WarmUp.USUAL);
      warm = true;
    }
  }

  @Override
  public TimedMove move(Position position) throws Fault {
    long asked = System.nanoTime();
    return new TimedMove(ask(effort -> engine.choose(position, effort)), since(asked));
  }

  @Override
  public TimedStones swap2(Position position) throws Fault {
    long asked = System.nanoTime();
    return new TimedStones(ask(effort -> engine.swap2Turn(position, effort)), since(asked));
  }

  private <T> T ask(Function<Effort, T> question) throws Fault {
    try {
      return question.apply(
          new Effort(level, thinkMillis, seedOfGame, Thread.currentThread()::isInterrupted));
    } catch (RuntimeException e) {
      throw new Fault(Fault.Kind.CRASH, "failed with " + e);
    }
  }

  private static Duration since(long nanos) {
    return Duration.ofNanos(System.nanoTime() - nanos);
  }

  @Override
  public void close() {}
}
