package nmk.server.net.connection;

import io.netty.buffer.ByteBuf;
import io.netty.buffer.ByteBufAllocator;
import java.util.ArrayDeque;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.Map;
import java.util.Queue;
import java.util.concurrent.Executor;

/** Flushes the outboxes when the work at hand is done, and bounds their backlogs. */
final class Outboxes {
  static final long MAX_BACKLOG = 2L << 20;
  static final long MAX_ALL_BACKLOGS = Math.min(64L << 20, Runtime.getRuntime().maxMemory() / 8);

  /** More would have left the processor's cache by the time they are flushed. */
  private static final int MOST_FILLED = 16;

  private static final int BUFFER_BYTES = 1024;

  private final Executor loop;
  private final Queue<Outbox> filled = new ArrayDeque<>();
  private final Deque<ByteBuf> spare = new ArrayDeque<>();
  private final Map<Outbox, Long> backlogs = new HashMap<>();
  private long total;
  private boolean flushDue;

  Outboxes(Executor loop) {
    this.loop = loop;
  }

  /** The outbox is flushed soon, and then gives the buffer back. */
  ByteBuf lendBuffer(Outbox outbox) {
    if (filled.size() == MOST_FILLED) {
      flush();
    }
    if (!flushDue) {
      flushDue = true;
      loop.execute(
          () -> {
            flushDue = false;
            flush();
            spare.forEach(ByteBuf::release);
            spare.clear();
          });
    }
    filled.add(outbox);
    return spare.isEmpty() ? ByteBufAllocator.DEFAULT.directBuffer(BUFFER_BYTES) : spare.pop();
  }

  void takeBack(ByteBuf buffer) {
    if (buffer.capacity() == BUFFER_BYTES) {
      spare.push(buffer.clear());
    } else {
      buffer.release();
    }
  }

  void flush() {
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
