package nmk.server.net.connection;

import io.netty.channel.SingleThreadEventLoop;
import java.util.concurrent.locks.LockSupport;

/**
 * While hundreds of connections are speaking, the event loop looks at its sockets only once a
 * millisecond. To sleep and be woken for each request costs almost as much as to answer it.
 */
final class ReadPacer {
  private static final long PACE_NANOS = 1_000_000;
  private static final long PERIOD_NANOS = 50_000_000;

  /** So many keep the loop busy for longer than the pace, so a pause costs no throughput. */
  private static final int SPEAKERS = 256;

  private final SingleThreadEventLoop loop;
  private final Runnable endRound = this::endRound;
  private long roundBegan;
  private boolean inRound;
  private long period;
  private int speakers;
  private boolean crowded;

  ReadPacer(SingleThreadEventLoop loop) {
    this.loop = loop;
  }

  /** Counts a connection that has spoken. It brings what this returned to it the last time. */
  long heard(long lastPeriod) {
    if (!inRound) {
      beginRound();
    }
    speakers += lastPeriod == period ? 0 : 1;
    return period;
  }

  private void beginRound() {
    inRound = true;
    roundBegan = System.nanoTime();
    long now = roundBegan / PERIOD_NANOS;
    if (now != period) {
      crowded = now == period + 1 && speakers >= SPEAKERS;
      period = now;
      speakers = 0;
    }
    loop.executeAfterEventLoopIteration(endRound);
  }

  private void endRound() {
    inRound = false;
    if (crowded) {
      LockSupport.parkNanos(roundBegan + PACE_NANOS - System.nanoTime());
    }
  }
}
