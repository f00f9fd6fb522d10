package nmk.server.cluster;

import java.util.Set;
import java.util.function.IntPredicate;
import nmk.server.game.Rulebook;
import nmk.server.journal.Cluster;
import nmk.server.journal.RankedListing;
import nmk.server.journal.SavedRoom;
import nmk.server.journal.Sitting;
import nmk.server.lobby.Rooms;
import nmk.server.room.rules.RoomViews;
import org.jspecify.annotations.Nullable;

/** This server's rooms, as the shared store sees them. */
final class OwnRooms implements Cluster.Member {
  private final Rooms rooms;

  OwnRooms(Rooms rooms) {
    this.rooms = rooms;
  }

  @Override
  public void adopted(SavedRoom room) {
    rooms.restore(room);
  }

  @Override
  public boolean canAdopt() {
    return rooms.canAdopt();
  }

  @Override
  public void lost(String code) {
    rooms.giveUp(code);
  }

  @Override
  public @Nullable RankedListing place(Sitting sitting, Set<Integer> absentSeats) {
    IntPredicate connected = seat -> !absentSeats.contains(seat);
    Long rank = RankedListing.rank(sitting, connected);
    Rulebook rulebook = rooms.context().services().rulebook();
    return rank == null
        ? null
        : new RankedListing(rank, RoomViews.listing(rulebook, sitting, connected));
  }
}
