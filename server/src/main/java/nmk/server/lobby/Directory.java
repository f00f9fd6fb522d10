package nmk.server.lobby;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import nmk.protocol.message.GameFilter;
import nmk.server.journal.RankedListing;
import nmk.server.journal.Sitting;
import nmk.server.room.Room;
import nmk.server.room.rules.RoomViews;

/** This server's public rooms, in the order of the list. */
final class Directory {
  private final NavigableMap<Long, Room> ranked = new TreeMap<>();

  void update(Room room) {
    remove(room);
    Long rank = RankedListing.rank(room.sitting(), room.state()::isConnected);
    if (rank != null) {
      ranked.put(rank, room);
    }
  }

  void remove(Room room) {
    ranked.remove(room.sitting().serial());
    ranked.remove(RankedListing.FULL + room.sitting().serial());
  }

  /**
   * Never one that is rated or has a preset opening, which nobody should get unawares. Nor one
   * whose seat is being taken just now, or a crowd would queue for that one.
   */
  Optional<Room> oldestOpen(GameFilter filter) {
    for (Room room : ranked.headMap(RankedListing.FULL).values()) {
      Sitting sitting = room.sitting();
      if (!room.isWriting()
          && sitting.opening() == null
          && !sitting.settings().isRated()
          && filter.passes(sitting.setup())) {
        return Optional.of(room);
      }
    }
    return Optional.empty();
  }

  List<RankedListing> listings(long after, int count) {
    List<RankedListing> listings = new ArrayList<>();
    for (Map.Entry<Long, Room> entry : ranked.tailMap(after, false).entrySet()) {
      if (listings.size() == count) {
        break;
      }
      listings.add(new RankedListing(entry.getKey(), RoomViews.listing(entry.getValue().state())));
    }
    return listings;
  }
}
