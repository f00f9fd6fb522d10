package nmk.server.journal;

import java.util.AbstractList;
import java.util.List;

/** All that is needed to set a room's table again: what its entries come to. */
public record SavedRoom(Sitting sitting, List<Entry.Moved> moves) {
  /** The fewest entries that come to this. */
  public List<Entry> entries() {
    Entry began = new Entry.Began(sitting);
    // A view, so that the moves stay packed while they wait for the disk.
    return new AbstractList<>() {
      @Override
      public Entry get(int index) {
        return index == 0 ? began : moves.get(index - 1);
      }

      @Override
      public int size() {
        return 1 + moves.size();
      }
    };
  }
}
