package nmk.server.ai.gomocup;

import java.time.Duration;
import nmk.server.ai.Effort;
import nmk.server.ai.nmk.NmkOpponent;
import nmk.server.game.nmk.Position;

/** Java runs slowly until it has compiled the search, so the search is run before it is timed. */
public final class WarmUp {
  public static final Duration USUAL = Duration.ofMillis(800);

  private static final int THINK_MILLIS = 15;

  private WarmUp() {}

  /** Plays games from this position, which must be open, for about so long. */
  public static void play(NmkOpponent engine, Position start, double level, Duration time) {
    long end = System.nanoTime() + time.toNanos();
    Effort effort = new Effort(level, THINK_MILLIS, null);
    Position position = start.copy();
    do {
      position.play(engine.choose(position, effort));
      if (position.status() != Position.Status.OPEN) {
        position = start.copy();
      }
    } while (System.nanoTime() - end < 0);
  }
}
