package nmk.server.ai.gomocup;

import java.time.Duration;
import nmk.protocol.message.Cell;
import nmk.server.game.nmk.Position;

/** An engine as a manager sees it. It plays one game at a time, and can play on after a fault. */
public interface Player extends AutoCloseable {
  /** A cell, which may be illegal, and the time that the engine took over it. */
  record TimedMove(Cell cell, Duration time) {}

  /** Gets ready to play on this empty board, which is the same for all its games. */
  void newGame(Position empty, int number) throws Fault, InterruptedException;

  TimedMove move(Position position) throws Fault, InterruptedException;

  /** Ends what it runs. A new game starts that again. */
  @Override
  void close();
}
