package nmk.server.store;

import java.sql.SQLException;
import java.util.List;
import java.util.Set;
import nmk.server.room.SavedRoom;

/** Where a database keeps the rooms that are open. All calls are inside a transaction. */
interface OpenRooms {
  /** The rooms that this server begins with. */
  List<SavedRoom> load() throws SQLException;

  /** No write is empty. Returns the rooms whose writes it has refused. */
  Set<String> append(List<Write> writes) throws SQLException;

  /** Whether it holds much more than the rooms need. */
  boolean isTooLong();

  /** Takes one step towards holding less. */
  void trim() throws SQLException;

  /** Every room, for a copy of a store that no server uses. */
  List<SavedRoom> all() throws SQLException;

  /** Puts a copy's rooms into an empty store. */
  void restore(List<SavedRoom> rooms) throws SQLException;
}
