package nmk.server.net.connection;

import java.util.ArrayDeque;
import java.util.Queue;
import java.util.function.LongSupplier;

/**
 * The lines that a connection has sent and the server has yet to read, and for how long the first
 * has been waiting for the server. No clock is charged for that time. A wait behind the client's
 * own earlier request, or for its limit of rate, does not count.
 */
final class WaitingLines {
  private static final long NOT_DELAYED = Long.MIN_VALUE;

  private final Queue<String> lines = new ArrayDeque<>(2);
  private int count;
  private int chars;
  private long delayedSince = NOT_DELAYED;

  void add(String line) {
    lines.add(line);
    count++;
    chars += line.length();
  }

  int count() {
    return count;
  }

  boolean isEmpty() {
    return count == 0;
  }

  int chars() {
    return chars;
  }

  String first() {
    return lines.element();
  }

  /** Its delay lasts until {@link #endDelay}, so that the request can still ask for it. */
  String take() {
    String line = lines.remove();
    count--;
    chars -= line.length();
    return line;
  }

  void clear() {
    while (!isEmpty()) {
      take();
    }
  }

  /** The first line could be read now, but for the other connections' turns. */
  void beginDelay(long now) {
    delayedSince = delayedSince == NOT_DELAYED ? now : delayedSince;
  }

  void endDelay() {
    delayedSince = NOT_DELAYED;
  }

  long delayNanos(LongSupplier now) {
    return delayedSince == NOT_DELAYED ? 0 : now.getAsLong() - delayedSince;
  }
}
