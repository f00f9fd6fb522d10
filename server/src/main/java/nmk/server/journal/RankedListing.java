package nmk.server.journal;

import java.util.List;
import java.util.function.IntPredicate;
import nmk.protocol.message.Event;
import nmk.protocol.message.Listing;
import nmk.protocol.message.Seats;
import nmk.protocol.message.Status;
import org.jspecify.annotations.Nullable;

/** A public room in the list, which is in the order of rank: open seats, then the rest, by age. */
public record RankedListing(long rank, Listing listing) {
  /** Added to the serial number of a full room. The sum is a rank that JavaScript can hold. */
  public static final long FULL = 1_000_000_000_000L;

  /** Null for a room that is not in the list. */
  public static @Nullable Long rank(Sitting sitting, IntPredicate connected) {
    if (sitting.settings().hidden() || sitting.isDeserted()) {
      return null;
    }
    if (sitting.status() != Status.WAITING) {
      return FULL + sitting.serial();
    }
    return connected.test(Seats.other(sitting.openSeat())) ? sitting.serial() : null;
  }

  /** One more than a page's worth shows that another page follows. */
  public static Event.Rooms page(List<RankedListing> places) {
    return new Event.Rooms(
        places.stream().limit(Event.PAGE).map(RankedListing::listing).toList(),
        places.size() > Event.PAGE ? places.get(Event.PAGE - 1).rank : null);
  }
}
