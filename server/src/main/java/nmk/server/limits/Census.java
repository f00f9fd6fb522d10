package nmk.server.limits;

import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import nmk.protocol.message.ErrorCode;
import nmk.protocol.message.Event.Refused;
import nmk.server.metrics.Readings;
import org.jspecify.annotations.Nullable;

/** Counts connections and rooms, in all and by address, against the caps. */
public final class Census {
  private static final Refused TOO_MANY_ROOMS =
      new Refused(ErrorCode.SERVER_FULL, "The server has no space for another room. Try later.");

  private static final Refused TOO_MANY_FROM_THERE =
      new Refused(
          ErrorCode.SERVER_FULL,
          "Your address has as many rooms open as one may. Try later, or ask the operator to raise --max-address-rooms.");

  private final Limits limits;
  private final Allowance.Maker allowances;
  private final Readings totals;
  private final Heap heap;
  private final Map<String, Origin> origins = new HashMap<>();

  Census(Limits limits, long heapBytes, Allowance.Maker allowances, Readings totals) {
    this.limits = limits;
    this.allowances = allowances;
    this.totals = totals;
    this.heap = new Heap(heapBytes, /* cappedByAddress= */ limits.rate() > 0);
  }

  /** Counts a connection, unless that would pass a cap. */
  public Optional<Origin> admit(String address) {
    Origin origin = origin(address);
    boolean full =
        totals.connections >= limits.connections()
            || origin.connections >= limits.connectionsPerAddress()
            || !heap.hasSpaceForAConnection();
    return full ? Optional.empty() : Optional.of(admitAnyway(address));
  }

  Origin admitAnyway(String address) {
    Origin origin = origin(address);
    countConnection(origin, 1);
    return origin;
  }

  public void release(Origin origin) {
    countConnection(origin, -1);
  }

  private void countConnection(Origin origin, int change) {
    totals.connections += change;
    origin.connections += change;
    heap.countConnections(change);
  }

  /** Null if there is space. An address that is at its cap gives up a dropped room for it. */
  public @Nullable Refused makeSpaceForARoom(Origin origin) {
    if (totals.rooms >= limits.rooms()) {
      return TOO_MANY_ROOMS;
    }
    return origin.rooms < limits.roomsPerAddress() || origin.dropped.closeOne()
        ? null
        : TOO_MANY_FROM_THERE;
  }

  /** Counts a room. Its claim is empty so far. */
  public Heap.Claim countRoom(String address, int gameBytes) {
    Origin origin = origin(address);
    totals.rooms++;
    origin.rooms++;
    return heap.claim(origin, gameBytes);
  }

  public void release(Heap.Claim room) {
    totals.rooms--;
    room.origin.rooms--;
    room.release();
  }

  /** For any thread: whether the heap can take another server's rooms. */
  public boolean canAdopt() {
    return heap.canAdopt();
  }

  void forgetIdleAddresses() {
    origins.values().removeIf(Origin::canBeForgotten);
  }

  private Origin origin(String address) {
    return origins.computeIfAbsent(address, key -> new Origin(key, allowances));
  }
}
