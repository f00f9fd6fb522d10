package nmk.server.room;

import java.util.ArrayDeque;
import java.util.Queue;

/** Does a room's work in order, and holds it back while a change is being written. */
final class WorkQueue {
  private final Queue<Runnable> held = new ArrayDeque<>(2);
  private final Runnable whenIdle;
  private boolean holding;
  private boolean working;

  /** {@code whenIdle} runs each time that all work is done. */
  WorkQueue(Runnable whenIdle) {
    this.whenIdle = whenIdle;
  }

  void run(Runnable task) {
    held.add(task);
    work();
  }

  boolean isHolding() {
    return holding;
  }

  void hold() {
    holding = true;
  }

  /** Does {@code first}, and then what was held back. */
  void goOn(Runnable first) {
    try {
      first.run();
    } finally {
      holding = false;
    }
    work();
  }

  private void work() {
    if (working) {
      return;
    }
    working = true;
    try {
      while (!holding && !held.isEmpty()) {
        held.remove().run();
      }
    } finally {
      working = false;
    }
    if (!holding) {
      whenIdle.run();
    }
  }
}
