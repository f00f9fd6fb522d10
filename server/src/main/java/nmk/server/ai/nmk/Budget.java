package nmk.server.ai.nmk;

import java.util.function.BooleanSupplier;

/** Counts the nodes of a search, and says when it must end. */
final class Budget {
  private static final int NODES_BETWEEN_POLLS = 128;

  private final long maxNodes;
  private final long start;
  private final long maxNanos;
  private final BooleanSupplier stop;
  private long nodes;
  private boolean spent;

  /** {@code start} is on the scale of {@link System#nanoTime}. */
  Budget(long maxNodes, long start, long maxNanos, BooleanSupplier stop) {
    this.maxNodes = maxNodes;
    this.start = start;
    this.maxNanos = maxNanos;
    this.stop = stop;
  }

  static Budget ofNodes(long maxNodes, BooleanSupplier stop) {
    return new Budget(maxNodes, 0, Long.MAX_VALUE, stop);
  }

  void countNode() {
    if (nodes++ % NODES_BETWEEN_POLLS == 0 && (used() >= 1 || stop.getAsBoolean())) {
      spent = true;
    }
  }

  /** The fraction that has been used. */
  double used() {
    double ofNodes = (double) nodes / (double) maxNodes;
    return maxNanos == Long.MAX_VALUE
        ? ofNodes
        : Math.max(ofNodes, (double) (System.nanoTime() - start) / (double) maxNanos);
  }

  long nodes() {
    return nodes;
  }

  boolean isSpent() {
    return spent;
  }
}
