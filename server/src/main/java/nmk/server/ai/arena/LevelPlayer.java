package nmk.server.ai.arena;

import java.time.Duration;
import java.util.SplittableRandom;
import nmk.protocol.message.Cell;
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
    try {
      Cell cell =
          engine.choose(
              position,
              new Effort(level, thinkMillis, seedOfGame, Thread.currentThread()::isInterrupted));
      return new TimedMove(cell, Duration.ofNanos(System.nanoTime() - asked));
    } catch (RuntimeException e) {
      throw new Fault(Fault.Kind.CRASH, "failed with " + e);
    }
  }

  @Override
  public void close() {}
}
