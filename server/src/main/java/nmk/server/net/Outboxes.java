package nmk.server.net;

import java.util.ArrayDeque;
import java.util.Collections;
import java.util.HashMap;
import java.util.Map;
import java.util.Queue;
import java.util.concurrent.Executor;

/** Flushes the outboxes when the event loop has done its reading, and bounds their backlogs. */
final class Outboxes {
  static final long MAX_BACKLOG = 2L << 20;
  static final long MAX_ALL_BACKLOGS = 64L << 20;

  private final Executor loop;
  private final Queue<Outbox> filled = new ArrayDeque<>();
  private final Map<Outbox, Long> backlogs = new HashMap<>();
  private long total;

  Outboxes(Executor loop) {
    this.loop = loop;
  }

  void flushSoon(Outbox outbox) {
    if (filled.isEmpty()) {
      loop.execute(this::flush);
    }
    filled.add(outbox);
  }

  private void flush() {
    while (!filled.isEmpty()) {
      filled.remove().flush();
    }
  }

  void backlogChanged(Outbox outbox, int bytes) {
    long backlog = backlogs.getOrDefault(outbox, 0L) + bytes;
    total += bytes;
    if (backlog == 0) {
      backlogs.remove(outbox);
    } else {
      backlogs.put(outbox, backlog);
    }
    if (bytes > 0 && backlog > MAX_BACKLOG) {
      outbox.reset();
    } else if (bytes > 0 && total > MAX_ALL_BACKLOGS) {
      Collections.max(backlogs.entrySet(), Map.Entry.comparingByValue()).getKey().reset();
    }
  }
}
