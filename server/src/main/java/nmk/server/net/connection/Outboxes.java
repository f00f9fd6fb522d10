package nmk.server.net.connection;

import java.nio.ByteBuffer;
import java.util.ArrayDeque;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.Executor;
import org.jspecify.annotations.Nullable;

/** Gathers what the outboxes are given until the work at hand is done, and bounds all backlogs. */
final class Outboxes {
  static final long MAX_BACKLOG = 2L << 20;
  static final long MAX_ALL_BACKLOGS = Math.min(64L << 20, Runtime.getRuntime().maxMemory() / 8);

  private static final int BUFFER_BYTES = 64 * 1024;

  /** About so many writes wait for each other, so that reads and writes come in runs. Gains 5%. */
  private static final int MOST_PARTS = 32;

  /** An outbox's bytes in {@link #gathered}, which end where the next part starts. */
  private record Part(Outbox outbox, int start) {}

  private final Executor loop;
  private final Map<Outbox, Long> backlogs = new HashMap<>();

  /**
   * Without it there is no buffer to send past the pipeline, nor one write for several events, and
   * the two together gain 6%.
   */
  private final ByteBuffer gathered = ByteBuffer.allocateDirect(BUFFER_BYTES);

  private final Deque<Part> parts = new ArrayDeque<>();
  private long total;
  private boolean flushDue;

  Outboxes(Executor loop) {
    this.loop = loop;
  }

  /** Where the outbox may put so many bytes, which are sent soon. Null if they are too many. */
  @Nullable ByteBuffer gatherFor(Outbox outbox, int bytes) {
    if (bytes > gathered.remaining() || parts.size() > MOST_PARTS) {
      flush();
    }
    if (bytes > BUFFER_BYTES) {
      return null;
    }
    if (parts.isEmpty() || !parts.getLast().outbox().equals(outbox)) {
      parts.add(new Part(outbox, gathered.position()));
    }
    if (!flushDue) {
      flushDue = true;
      loop.execute(() -> {
        flushDue = false;
        flush();
      });
    }
    return gathered;
  }

  void flush() {
    while (!parts.isEmpty()) {
      Part part = parts.remove();
      int end = parts.isEmpty() ? gathered.position() : parts.getFirst().start();
      part.outbox().send(gathered.slice(part.start(), end - part.start()));
    }
    gathered.clear();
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
