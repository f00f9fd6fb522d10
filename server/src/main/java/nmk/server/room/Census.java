package nmk.server.room;

import java.util.HashMap;
import java.util.Map;
import java.util.Optional;

/** Counts connections and rooms, in all and by address, against the caps. */
final class Census {
  private final Hall hall;
  private final Limits limits;
  private final Readings totals;
  private final Map<String, Origin> origins = new HashMap<>();

  Census(Hall hall) {
    this.hall = hall;
    this.limits = hall.limits();
    this.totals = hall.readings();
  }

  /** Counts a connection, unless that would pass a cap. */
  Optional<Origin> admit(String address) {
    Origin origin = origin(address);
    boolean full =
        totals.connections >= limits.connections()
            || origin.connections >= limits.connectionsPerAddress();
    return full ? Optional.empty() : Optional.of(admitAnyway(address));
  }

  Origin admitAnyway(String address) {
    Origin origin = origin(address);
    totals.connections++;
    origin.connections++;
    return origin;
  }

  void release(Origin origin) {
    totals.connections--;
    origin.connections--;
  }

  boolean hasSpaceForARoom(Origin origin) {
    return totals.rooms < limits.rooms() && origin.rooms < limits.roomsPerAddress();
  }

  void countRoom(Sitting sitting, int change) {
    totals.rooms += change;
    origin(sitting.origin()).rooms += change;
  }

  void forgetIdleAddresses() {
    origins.values().removeIf(Origin::canBeForgotten);
  }

  private Origin origin(String address) {
    return origins.computeIfAbsent(address, key -> new Origin(key, hall));
  }
}
