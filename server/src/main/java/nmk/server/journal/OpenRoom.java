package nmk.server.journal;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** What a room's entries come to. A live room, a store and a recovery all fold them here. */
public final class OpenRoom {
  private final Moves moves = new Moves();
  private Sitting sitting;

  public OpenRoom(Sitting sitting) {
    this.sitting = sitting;
  }

  /** Changes the room, and returns it. It is null before it has begun and once it has closed. */
  public static @Nullable OpenRoom after(@Nullable OpenRoom before, List<Entry> entries) {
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

  public void apply(Entry entry) {
    switch (entry) {
      case Entry.Moved moved -> {
        if (moved.ply() != moves.size() + 1) {
          throw new IllegalStateException("move " + moved.ply() + " follows move " + moves.size());
        }
        moves.add(moved);
      }
      case Entry.Changed changed -> sitting = changed.sitting();
      case Entry.Undone undone -> moves.keep(undone.ply());
      case Entry.Began began -> {
        sitting = began.sitting();
        moves.keep(0);
      }
      case Entry.Finished _, Entry.Reopened _, Entry.Closed _ -> {}
    }
  }

  public Sitting sitting() {
    return sitting;
  }

  public Moves moves() {
    return moves;
  }

  /** How many entries it takes to write it again. */
  public int size() {
    return 1 + moves.size();
  }

  public SavedRoom saved() {
    return new SavedRoom(sitting, moves.snapshot());
  }
}
