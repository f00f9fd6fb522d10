package nmk.server.store.entries;

import java.util.List;
import nmk.protocol.message.Setup;
import nmk.server.journal.Entry;
import nmk.server.journal.OpenRoom;
import nmk.server.journal.SavedRoom;
import nmk.server.journal.Sitting;

/** What it takes to write something, counted in moves. A card takes about as much as two. */
public final class WriteCost {
  /** The work of one kind that a commit takes on beside the moves: a few milliseconds. */
  public static final int STEP = 2048;

  private WriteCost() {}

  public static int of(SavedRoom room) {
    return 1 + cards(room.sitting()) + room.moves().size();
  }

  public static int of(OpenRoom room) {
    return cards(room.sitting()) + room.size();
  }

  /** In an open room's log. */
  public static int of(Entry entry) {
    if (entry instanceof Entry.Began began) {
      return 1 + cards(began.sitting());
    }
    return entry instanceof Entry.Changed changed ? 1 + cards(changed.sitting()) : 1;
  }

  public static int inLog(List<Entry> entries) {
    int weight = 0;
    for (Entry entry : entries) {
      weight += of(entry);
    }
    return weight;
  }

  /** With the games that are to be packed. Beyond a step it may be too low. */
  static int ofWork(List<Entry> entries) {
    if (entries.size() > STEP) {
      return entries.size();
    }
    int weight = 0;
    for (Entry entry : entries) {
      weight += entry instanceof Entry.Finished finished ? of(finished.game()) : of(entry);
    }
    return weight;
  }

  private static int cards(Sitting sitting) {
    return sitting.setup() instanceof Setup.Trios trios && trios.cards() != null
        ? 2 * trios.cards().size()
        : 0;
  }
}
