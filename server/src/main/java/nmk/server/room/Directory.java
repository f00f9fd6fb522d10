package nmk.server.room;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import nmk.server.journal.RankedListing;
import org.jspecify.annotations.Nullable;

/** This server's public rooms, in the order of the list. */
final class Directory {
  private final NavigableMap<Long, Room> ranked = new TreeMap<>();

  void update(Room room) {
    remove(room);
    Long rank = RankedListing.rank(room.sitting(), room.seating::isConnected);
    if (rank != null) {
      ranked.put(rank, room);
    }
  }

  void remove(Room room) {
    ranked.remove(room.sitting().serial());
    ranked.remove(RankedListing.FULL + room.sitting().serial());
  }

  /** Not one whose seat is being taken just now, or a crowd would queue for that one. */
  @Nullable Room oldestOpen() {
    for (Room room : ranked.headMap(RankedListing.FULL).values()) {
      if (!room.isWriting()) {
        return room;
      }
    }
    return null;
  }

  List<RankedListing> places(long after, int count) {
    List<RankedListing> places = new ArrayList<>();
    for (Map.Entry<Long, Room> entry : ranked.tailMap(after, false).entrySet()) {
      if (places.size() == count) {
        break;
      }
      Room room = entry.getValue();
      places.add(new RankedListing(entry.getKey(), room.table.listing(room.seating::isConnected)));
    }
    return places;
  }
}
