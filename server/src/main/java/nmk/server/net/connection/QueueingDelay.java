package nmk.server.net.connection;

import java.util.function.LongSupplier;

/**
 * For how long a connection's next line has been complete, and could have been read but for the
 * others' turns. That time is the server's, so no clock is charged for it. A wait behind the
 * client's own earlier request, or for its limit of rate, does not count.
 */
final class QueueingDelay {
  private boolean waiting;
  private long since;

  void begin(long now) {
    since = waiting ? since : now;
    waiting = true;
  }

  void end() {
    waiting = false;
  }

  long nanos(LongSupplier now) {
    return waiting ? now.getAsLong() - since : 0;
  }
}
