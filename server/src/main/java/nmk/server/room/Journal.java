package nmk.server.room;

import java.util.List;
import java.util.function.Consumer;

/** Where a room writes each change before anyone sees it. */
public interface Journal {
  /**
   * Writes all of the entries or none.
   *
   * @param done is told which, on the rooms' thread, perhaps before this returns
   */
  void write(String room, List<Entry> entries, Consumer<Boolean> done);
}
