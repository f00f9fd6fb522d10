package nmk.server.ai;

import java.util.function.BooleanSupplier;

/** Counts the nodes of a search, and says when it must end. */
public final class Budget {
  private static final long NO_LIMIT = Long.MAX_VALUE;
  private static final int USUAL_NODES_BETWEEN_POLLS = 128;

  private final long maxNodes;
  private final long start;
  private final long maxNanos;
  private final BooleanSupplier stop;
  private final int nodesBetweenPolls;
  private long nodes;
  private long nextPoll;
  private boolean spent;

  private Budget(
      long maxNodes, long start, long maxNanos, BooleanSupplier stop, int nodesBetweenPolls) {
    this.maxNodes = maxNodes;
    this.start = start;
    this.maxNanos = maxNanos;
    this.stop = stop;
    this.nodesBetweenPolls = nodesBetweenPolls;
  }

  public static Budget unlimited() {
    return until(() -> false);
  }

  public static Budget until(BooleanSupplier stop) {
    return new Budget(NO_LIMIT, 0, NO_LIMIT, stop, USUAL_NODES_BETWEEN_POLLS);
  }

  /** Without its limits on nodes and time. */
  public Budget untilStopped() {
    return until(stop).polledEvery(nodesBetweenPolls);
  }

  public Budget withNodes(long maxNodes) {
    return new Budget(maxNodes, start, maxNanos, stop, nodesBetweenPolls);
  }

  /** {@code start} is on the scale of {@link System#nanoTime}. */
  public Budget withTime(long start, long maxNanos) {
    return new Budget(maxNodes, start, maxNanos, stop, nodesBetweenPolls);
  }

  /** The limits are looked at only now and then, since reading the clock costs more than a node. */
  public Budget polledEvery(int nodesBetweenPolls) {
    return new Budget(maxNodes, start, maxNanos, stop, nodesBetweenPolls);
  }

  public void count(int visited) {
    nodes += visited;
    if (nodes >= nextPoll) {
      poll();
    }
  }

  private void poll() {
    nextPoll = nodes + nodesBetweenPolls;
    spent |= used() >= 1 || stop.getAsBoolean();
  }

  /** The fraction that has been used. */
  public double used() {
    double ofNodes = (double) nodes / (double) maxNodes;
    return maxNanos == NO_LIMIT
        ? ofNodes
        : Math.max(ofNodes, (double) (System.nanoTime() - start) / (double) maxNanos);
  }

  public long nodes() {
    return nodes;
  }

  public boolean isSpent() {
    return spent;
  }
}
