package nmk.server.store;

import static java.util.Objects.requireNonNull;

import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import nmk.server.room.SavedRoom;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** The entries of rooms in PostgreSQL, a row for each write. */
final class RoomLogs {
  private static final Logger LOG = LoggerFactory.getLogger(RoomLogs.class);

  private RoomLogs() {}

  /** Those of the rooms that are open, oldest first. A damaged one must not hold up the others. */
  static List<OpenRoom> readWhole(Sql sql, List<String> codes) throws SQLException {
    List<OpenRoom> rooms = new ArrayList<>();
    for (String text : texts(sql, codes)) {
      try {
        rooms.add(fold(text));
      } catch (RuntimeException e) {
        LOG.error("A room in the database is damaged, and stays closed: {}", e.getMessage());
      }
    }
    rooms.sort(Comparator.comparingLong(room -> room.sitting().serial()));
    return rooms;
  }

  /** Fails if one is damaged. */
  static List<SavedRoom> read(Sql sql, List<String> codes) throws SQLException {
    return texts(sql, codes).stream().map(text -> fold(text).saved()).toList();
  }

  private static List<String> texts(Sql sql, List<String> codes) throws SQLException {
    return sql.query(
        "SELECT string_agg(entries, '' ORDER BY seq) FROM room_log WHERE room = ANY(?) GROUP BY room",
        row -> row.getString(1),
        (Object) codes.toArray(String[]::new));
  }

  private static OpenRoom fold(String text) {
    return requireNonNull(OpenRoom.after(null, EntryText.read(text)));
  }
}
