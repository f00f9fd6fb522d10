package nmk.server.ai.nmk;

import java.util.function.BooleanSupplier;

/** Counts the nodes of a search, and says when it must end. */
final class Budget {
  private static final int NODES_BETWEEN_POLLS = 64;

  private final long maxNodes;
  private final BooleanSupplier stop;
  private long nodes;
  private boolean spent;

  Budget(long maxNodes, BooleanSupplier stop) {
    this.maxNodes = maxNodes;
    this.stop = stop;
  }

  void countNode() {
    if (nodes++ % NODES_BETWEEN_POLLS == 0 && (nodes > maxNodes || stop.getAsBoolean())) {
      spent = true;
    }
  }

  boolean isSpent() {
    return spent;
  }
}
