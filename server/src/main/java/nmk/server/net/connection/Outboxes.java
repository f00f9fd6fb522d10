package nmk.server.net.connection;

import java.nio.ByteBuffer;
import java.util.Collections;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.Executor;
import org.jspecify.annotations.Nullable;

/** Gathers what an outbox is given until the work at hand is done, and bounds all backlogs. */
final class Outboxes {
  static final long MAX_BACKLOG = 2L << 20;
  static final long MAX_ALL_BACKLOGS = Math.min(64L << 20, Runtime.getRuntime().maxMemory() / 8);

  private static final int BUFFER_BYTES = 64 * 1024;

  private final Executor loop;
  private final Map<Outbox, Long> backlogs = new HashMap<>();

  /**
   * One is enough, since a connection's events are made in one go. Without it there is no buffer to
   * send past the pipeline, nor one write for several events, and the two together gain 6%.
   */
  private final ByteBuffer gathered = ByteBuffer.allocateDirect(BUFFER_BYTES);

  private @Nullable Outbox gatherer;
  private long total;
  private boolean flushDue;

  Outboxes(Executor loop) {
    this.loop = loop;
  }

  /** Where the outbox may put so many bytes, which are sent soon. Null if they are too many. */
  @Nullable ByteBuffer gatherFor(Outbox outbox, int bytes) {
    if (!outbox.equals(gatherer) || bytes > gathered.remaining()) {
      flush();
    }
    if (bytes > BUFFER_BYTES) {
      return null;
    }
    gatherer = outbox;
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
    Outbox outbox = gatherer;
    if (outbox != null) {
      gatherer = null;
      try {
        outbox.send(gathered.flip());
      } finally {
        gathered.clear();
      }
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
