package nmk.server.ai.nmk;

/**
 * One side's empty cells, in a linked list for each {@link Threat}, so that the search finds the
 * strong cells without a pass over the board. The cell that changed last comes first.
 */
final class ThreatLists {
  private final int firstHead;
  private final char[] next;
  private final char[] previous;

  ThreatLists(int cells) {
    firstHead = cells;
    next = new char[cells + Threat.COUNT];
    previous = new char[next.length];
  }

  /** {@link Grid#NO_CELL} if there is none. */
  int first(int threat) {
    return next[firstHead + threat];
  }

  /** {@link Grid#NO_CELL} after the last. */
  int after(int cell) {
    return next[cell];
  }

  boolean has(int threat) {
    return first(threat) != Grid.NO_CELL;
  }

  void add(int cell, int threat) {
    int head = firstHead + threat;
    link(cell, next[head]);
    link(head, cell);
  }

  void remove(int cell) {
    link(previous[cell], next[cell]);
  }

  private void link(int from, int to) {
    next[from] = (char) to;
    previous[to] = (char) from;
  }
}
