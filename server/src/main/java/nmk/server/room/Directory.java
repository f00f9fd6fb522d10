package nmk.server.room;

import static java.util.Objects.requireNonNullElse;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import nmk.protocol.message.Event;
import nmk.protocol.message.Listing;
import nmk.protocol.message.Status;
import org.jspecify.annotations.Nullable;

/** The public rooms in the order of the list: open seats first, then the rest, oldest first. */
final class Directory {
  /** Added to the serial number of a full room. The sum is a rank that JavaScript can hold. */
  private static final long FULL = 1_000_000_000_000L;

  private final NavigableMap<Long, Room> ranked = new TreeMap<>();

  void update(Room room) {
    Sitting sitting = room.sitting();
    ranked.remove(sitting.serial());
    ranked.remove(FULL + sitting.serial());
    if (sitting.settings().hidden() || sitting.isDeserted()) {
      return;
    }
    if (sitting.status() != Status.WAITING) {
      ranked.put(FULL + sitting.serial(), room);
    } else if (room.seating.isConnected(1)) {
      ranked.put(sitting.serial(), room);
    }
  }

  @Nullable Room oldestOpen() {
    Map.Entry<Long, Room> first = ranked.firstEntry();
    return first == null || first.getKey() >= FULL ? null : first.getValue();
  }

  Event.Rooms page(@Nullable Long after) {
    List<Listing> page = new ArrayList<>();
    long last = requireNonNullElse(after, -1L);
    for (Map.Entry<Long, Room> entry : ranked.tailMap(last, false).entrySet()) {
      if (page.size() == Event.PAGE) {
        return new Event.Rooms(page, last);
      }
      page.add(entry.getValue().listing());
      last = entry.getKey();
    }
    return new Event.Rooms(page, null);
  }
}
