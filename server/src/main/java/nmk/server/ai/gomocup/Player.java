package nmk.server.ai.gomocup;

import java.time.Duration;
import java.util.List;
import nmk.protocol.message.Cell;
import nmk.server.game.nmk.Position;

/** An engine as a manager sees it. It plays one game at a time, and can play on after a fault. */
public interface Player extends AutoCloseable {
  /** A cell, which may be illegal, and the time that the engine took over it. */
  record TimedMove(Cell cell, Duration time) {}

  /** The stones that it places in a turn of swap2, and its time. With none, it takes X. */
  record TimedStones(List<Cell> cells, Duration time) {}

  /** Gets ready to play on this empty board, which is the same for all its games. */
  void newGame(Position empty, int number) throws Fault, InterruptedException;

  TimedMove move(Position position) throws Fault, InterruptedException;

  /** Its turn in the opening of swap2, with 0, 3 or 5 stones on the board. */
  TimedStones swap2(Position position) throws Fault, InterruptedException;

  /** Ends what it runs. A new game starts that again. */
  @Override
  void close();
}
