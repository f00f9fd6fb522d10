package nmk.server.room;

import java.util.ArrayDeque;
import java.util.Queue;
import org.jspecify.annotations.Nullable;

/** Does a room's work in order, and holds it back while a change is being written. */
final class WorkQueue {
  private final Runnable whenIdle;

  /** Null while nothing is held, which is nearly always. */
  private @Nullable Queue<Runnable> held;

  private boolean holding;
  private boolean working;

  /** {@code whenIdle} runs each time that all work is done. */
  WorkQueue(Runnable whenIdle) {
    this.whenIdle = whenIdle;
  }

  void run(Runnable task) {
    if (holding || working) {
      held = held == null ? new ArrayDeque<>(2) : held;
      held.add(task);
    } else {
      work(task);
    }
  }

  boolean isHolding() {
    return holding;
  }

  void hold() {
    holding = true;
  }

  /** Does {@code first}, and then what was held back. */
  void goOn(Runnable first) {
    holding = false;
    if (working) {
      first.run();
    } else {
      work(first);
    }
  }

  private void work(Runnable first) {
    working = true;
    try {
      first.run();
      while (!holding && held != null) {
        Runnable next = held.remove();
        held = held.isEmpty() ? null : held;
        next.run();
      }
    } finally {
      working = false;
    }
    if (!holding) {
      whenIdle.run();
    }
  }
}
