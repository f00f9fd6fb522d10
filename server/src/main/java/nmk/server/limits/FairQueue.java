package nmk.server.limits;

import java.util.PriorityQueue;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/**
 * Puts the work of many clients in order, so that each gets the same share of the time, however
 * many requests that is. This is self-clocked fair queueing (Golestani, 1994): a job's place is
 * where its client's earlier work ended, on a scale that moves on as the jobs are served.
 */
public final class FairQueue<T> {
  /** While nobody waits, the scale moves at a tenth of the time's pace, and so old debts lapse. */
  private static final int IDLE_SLOWNESS = 10;

  /** What one client has used. */
  public static final class Account {
    private long usedUntil;
  }

  private record Place<T>(long finish, long number, T job) {}

  private final PriorityQueue<Place<T>> places =
      new PriorityQueue<>((a, b) ->
          a.finish != b.finish
              ? Long.compare(a.finish, b.finish)
              : Long.compare(a.number, b.number));
  private final LongSupplier nanos;
  private long served;
  private long idleSince;
  private long added;

  public FairQueue(LongSupplier nanos) {
    this.nanos = nanos;
    this.idleSince = nanos.getAsLong();
  }

  /** Among clients that have used the same, the job that is expected to be shorter goes first. */
  public void add(Account client, T job, long expectedNanos) {
    if (places.isEmpty()) {
      served += (nanos.getAsLong() - idleSince) / IDLE_SLOWNESS;
    }
    client.usedUntil = Math.max(served, client.usedUntil);
    places.add(new Place<>(client.usedUntil + expectedNanos, added++, job));
  }

  public @Nullable T poll() {
    Place<T> first = places.poll();
    if (first == null) {
      return null;
    }
    served = Math.max(served, first.finish);
    if (places.isEmpty()) {
      idleSince = nanos.getAsLong();
    }
    return first.job;
  }

  public boolean isEmpty() {
    return places.isEmpty();
  }

  public void charge(Account client, long usedNanos) {
    client.usedUntil += usedNanos;
  }
}
