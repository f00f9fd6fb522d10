package nmk.server.room;

import java.util.ArrayList;
import java.util.List;

/** All that is needed to set a room's table again: what its entries come to. */
public record SavedRoom(Sitting sitting, List<Entry.Moved> moves) {
  /** The fewest entries that come to this. */
  public List<Entry> entries() {
    List<Entry> entries = new ArrayList<>(List.of(new Entry.Began(sitting)));
    entries.addAll(moves);
    return entries;
  }
}
