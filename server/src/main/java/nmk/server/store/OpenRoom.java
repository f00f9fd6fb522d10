package nmk.server.store;

import java.util.ArrayList;
import java.util.List;
import nmk.protocol.message.Play;
import nmk.server.room.Entry;
import nmk.server.room.MoveTimes;
import nmk.server.room.SavedRoom;
import nmk.server.room.Sitting;
import org.jspecify.annotations.Nullable;

/**
 * What a room's entries come to, from which a store can write it again in few. It keeps no object
 * for a move: those would outlive the young heap, and bring on full collections that stop all play.
 */
final class OpenRoom {
  /** Recent plays by their hash, for equal ones to share. They are immutable, so races are safe. */
  private static final @Nullable Play[] SEEN = new Play[4096];

  private final List<Play> plays = new ArrayList<>();

  private final MoveTimes times = new MoveTimes();
  private Sitting sitting;

  private OpenRoom(Sitting sitting) {
    this.sitting = sitting;
  }

  /** Changes the room, and returns it. It is null before it has begun and once it has closed. */
  static @Nullable OpenRoom after(@Nullable OpenRoom before, List<Entry> entries) {
    OpenRoom room = before;
    for (Entry entry : entries) {
      if (entry instanceof Entry.Closed) {
        room = null;
      } else if (room != null) {
        room.apply(entry);
      } else if (entry instanceof Entry.Began began) {
        room = new OpenRoom(began.sitting());
      }
    }
    return room;
  }

  private void apply(Entry entry) {
    if (entry instanceof Entry.Moved moved) {
      plays.add(shared(moved.play()));
      times.set(plays.size(), moved.clocks());
    } else if (entry instanceof Entry.Changed changed) {
      sitting = changed.sitting();
    } else if (entry instanceof Entry.Undone undone) {
      plays.subList(undone.ply(), plays.size()).clear();
    } else if (entry instanceof Entry.Began began) {
      sitting = began.sitting();
      plays.clear();
    }
  }

  private static Play shared(Play play) {
    int slot = play.hashCode() & (SEEN.length - 1);
    Play seen = SEEN[slot];
    if (seen != null && seen.equals(play)) {
      return seen;
    }
    SEEN[slot] = play;
    return play;
  }

  Sitting sitting() {
    return sitting;
  }

  /** How many entries it takes to write it again. */
  int size() {
    return 1 + plays.size();
  }

  SavedRoom saved() {
    List<Entry.Moved> moves = new ArrayList<>(plays.size());
    for (int ply = 1; ply <= plays.size(); ply++) {
      moves.add(new Entry.Moved(ply, plays.get(ply - 1), times.after(ply)));
    }
    return new SavedRoom(sitting, moves);
  }
}
