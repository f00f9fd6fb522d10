package nmk.server.journal;

import java.util.List;
import java.util.function.Consumer;

/** Where a room writes each change before anyone sees it. */
public interface Journal {
  /**
   * Writes all of the entries or none. A room has one write under way at a time. With no entries,
   * it only finds out whether writing works.
   *
   * @param done is told which, on the rooms' thread, perhaps before this returns
   */
  void write(String room, List<Entry> entries, Consumer<Boolean> done);

  /** Whether it has found out by itself, with no write, that none can succeed. */
  default boolean isLost() {
    return false;
  }
}
