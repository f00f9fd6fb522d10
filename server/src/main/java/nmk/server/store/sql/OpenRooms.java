package nmk.server.store.sql;

import java.sql.SQLException;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import nmk.server.journal.SavedRoom;
import nmk.server.store.entries.PendingWrite;

/** Where a database keeps the rooms that are open. All calls are inside a transaction. */
public interface OpenRooms {
  /** The rooms that this server begins with. */
  List<SavedRoom> load() throws SQLException;

  /** No write is empty. Returns the rooms whose writes it has refused. */
  Set<String> append(List<PendingWrite> writes) throws SQLException;

  /** Whether it holds much more than the rooms need. */
  boolean isTooLong();

  /** Takes one step towards holding less. */
  void trim() throws SQLException;

  /** Every room's code, for a copy of a store that no server uses. */
  List<String> codes() throws SQLException;

  /** One of those. Empty if it is damaged, and has been set aside. */
  Optional<SavedRoom> read(String code) throws SQLException;

  /** Puts a copy's room into a store whose {@link #codes} were none. */
  void restore(SavedRoom room) throws SQLException;

  /** After the last room and the store's serial have been copied. */
  void finishRestoring() throws SQLException;
}
