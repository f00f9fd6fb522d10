package nmk.server.store.entries;

import static java.util.Comparator.comparingInt;

import java.util.ArrayList;
import java.util.List;

/** The writes that wait for a commit, and which of them may share the next one. */
public final class WriteQueue {
  /** A write up to this weight is never put off. */
  public static final int SMALL = 16;

  private static final class Weighed {
    final PendingWrite write;
    final int weight;
    boolean taken;

    Weighed(PendingWrite write, int weight) {
      this.write = write;
      this.weight = weight;
    }
  }

  private final List<PendingWrite> small = new ArrayList<>();
  private final List<Weighed> oldestFirst = new ArrayList<>();

  public void add(PendingWrite write) {
    int weight = WriteCost.ofWork(write.entries());
    if (weight <= SMALL) {
      small.add(write);
    } else {
      oldestFirst.add(new Weighed(write, weight));
    }
  }

  public boolean isEmpty() {
    return small.isEmpty() && oldestFirst.isEmpty();
  }

  /**
   * Every small write, and a step of the others. The lightest go first, so that the end of an
   * ordinary game does not wait for the ends of long ones.
   */
  public List<PendingWrite> takeLight() {
    List<PendingWrite> writes = new ArrayList<>(small);
    small.clear();
    if (!oldestFirst.isEmpty()) {
      takeStep(oldestFirst.stream().sorted(comparingInt(each -> each.weight)).toList(), 0, writes);
    }
    return writes;
  }

  /** The oldest however heavy it is, and those after it that fit into a step. */
  public List<PendingWrite> takeOldest() {
    List<PendingWrite> writes = new ArrayList<>();
    takeStep(oldestFirst, 1, writes);
    return writes;
  }

  private void takeStep(List<Weighed> candidates, int atLeast, List<PendingWrite> writes) {
    int weight = 0;
    int count = 0;
    for (Weighed candidate : candidates) {
      weight += candidate.weight;
      if (weight > WriteCost.STEP && count >= atLeast) {
        break;
      }
      candidate.taken = true;
      count++;
    }
    oldestFirst.stream().filter(each -> each.taken).forEach(each -> writes.add(each.write));
    oldestFirst.removeIf(each -> each.taken);
  }

  public List<PendingWrite> takeAll() {
    List<PendingWrite> writes = new ArrayList<>(small);
    oldestFirst.forEach(each -> writes.add(each.write));
    small.clear();
    oldestFirst.clear();
    return writes;
  }
}
