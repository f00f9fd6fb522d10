package nmk.server.room;

import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import nmk.protocol.message.Setup;

/** Counts connections and rooms, in all and by address, against the caps. */
final class Census {
  private final Hall hall;
  private final Limits limits;
  private final Readings totals;
  private final Heap heap;
  private final Map<String, Origin> origins = new HashMap<>();

  Census(Hall hall) {
    this.hall = hall;
    this.limits = hall.limits();
    this.totals = hall.readings();
    this.heap = new Heap(hall.services().heapBytes(), /* cappedByAddress= */ limits.rate() > 0);
  }

  /** Counts a connection, unless that would pass a cap. */
  Optional<Origin> admit(String address) {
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

  void release(Origin origin) {
    countConnection(origin, -1);
  }

  private void countConnection(Origin origin, int change) {
    totals.connections += change;
    origin.connections += change;
    heap.countConnections(change);
  }

  /** An address that is at its cap gives up a room that was dropped as soon as it was opened. */
  boolean hasSpaceForARoom(Origin origin) {
    return totals.rooms < limits.rooms()
        && (origin.rooms < limits.roomsPerAddress() || origin.dropped.closeOne());
  }

  /** Counts a room. Its claim is empty so far. */
  Heap.Claim countRoom(String address, Setup setup) {
    Origin origin = origin(address);
    totals.rooms++;
    origin.rooms++;
    return heap.claim(origin, hall.services().rulebook().footprint(setup));
  }

  void release(Heap.Claim room) {
    totals.rooms--;
    room.origin.rooms--;
    room.release();
  }

  void forgetIdleAddresses() {
    origins.values().removeIf(Origin::canBeForgotten);
  }

  private Origin origin(String address) {
    return origins.computeIfAbsent(address, key -> new Origin(key, hall));
  }
}
