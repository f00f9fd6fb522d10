package nmk.server.store.entries;

import java.util.List;
import java.util.function.Consumer;
import nmk.server.journal.Entry;
import nmk.server.journal.SavedRoom;
import nmk.server.journal.Sitting;
import org.jspecify.annotations.Nullable;

/** A room's entries on their way to the disk. */
public record PendingWrite(String room, List<Entry> entries, Consumer<Boolean> done) {
  /** The room as it stands, for which nobody waits. */
  public static PendingWrite of(SavedRoom room) {
    return new PendingWrite(room.sitting().code(), room.entries(), written -> {});
  }

  /** Then nothing that the room has written before is needed. */
  public boolean beginsAGame() {
    return entries.getFirst() instanceof Entry.Began;
  }

  /** Null if it leaves the sitting as it is. */
  public @Nullable Sitting lastSitting() {
    Sitting sitting = null;
    for (Entry entry : entries) {
      if (entry instanceof Entry.Began began) {
        sitting = began.sitting();
      } else if (entry instanceof Entry.Changed changed) {
        sitting = changed.sitting();
      }
    }
    return sitting;
  }
}
