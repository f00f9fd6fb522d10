package nmk.server.store.postgres;

import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import nmk.server.journal.OpenRoom;
import nmk.server.journal.SavedRoom;
import nmk.server.store.entries.RoomRecovery;
import nmk.server.store.sql.DamagedRoomsTable;
import nmk.server.store.sql.Sql;

/** The entries of rooms in PostgreSQL, a row for each write. */
final class RoomLogTable {
  private static final String SET_ASIDE =
      "WITH gone AS (DELETE FROM room_log WHERE room = ? RETURNING *)"
          + " INSERT INTO set_aside (room, entries) SELECT room, entries FROM gone ORDER BY seq";

  private RoomLogTable() {}

  /** Oldest first. A damaged one is set aside, and does not hold up the others. */
  static List<OpenRoom> readOrSetAside(Sql sql, List<String> codes) throws SQLException {
    List<OpenRoom> rooms = new ArrayList<>();
    Map<String, RoomRecovery> recoveries = recover(sql, codes);
    for (String code : codes) {
      RoomRecovery recovery = recoveries.getOrDefault(code, new RoomRecovery(code));
      OpenRoom room = recovery.room();
      if (room != null) {
        rooms.add(room);
      } else {
        sql.update(SET_ASIDE, code);
        sql.update("DELETE FROM rooms WHERE code = ?", code);
        recovery.spoil("its entries are missing");
        DamagedRoomsTable.report(recovery);
      }
    }
    rooms.sort(Comparator.comparingLong(room -> room.sitting().serial()));
    return rooms;
  }

  /** The room if it is open. Fails if it is damaged. */
  static List<SavedRoom> read(Sql sql, String code) throws SQLException {
    RoomRecovery recovery = recover(sql, List.of(code)).get(code);
    if (recovery == null) {
      return List.of();
    }
    OpenRoom room = recovery.room();
    if (room == null) {
      throw new IllegalStateException(recovery.name() + " is damaged: " + recovery.damage());
    }
    return List.of(room.saved());
  }

  private static Map<String, RoomRecovery> recover(Sql sql, List<String> codes)
      throws SQLException {
    Map<String, RoomRecovery> recoveries = new LinkedHashMap<>();
    sql.forEach(
        "SELECT room, string_agg(entries, '' ORDER BY seq) FROM room_log WHERE room = ANY(?) GROUP BY room",
        row -> {
          RoomRecovery recovery = recoveries.computeIfAbsent(row.getString(1), RoomRecovery::new);
          row.getString(2).lines().forEach(recovery::take);
        },
        (Object) codes.toArray(String[]::new));
    return recoveries;
  }
}
