package nmk.server.store;

import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import nmk.server.journal.OpenRoom;
import nmk.server.journal.SavedRoom;

/** The entries of rooms in PostgreSQL, a row for each write. */
final class RoomLogs {
  private static final String SET_ASIDE =
      "WITH gone AS (DELETE FROM room_log WHERE room = ? RETURNING *)"
          + " INSERT INTO set_aside (room, entries) SELECT room, entries FROM gone ORDER BY seq";

  private RoomLogs() {}

  /** Oldest first. A damaged one is set aside, and does not hold up the others. */
  static List<OpenRoom> readOrSetAside(Sql sql, List<String> codes) throws SQLException {
    List<OpenRoom> rooms = new ArrayList<>();
    Map<String, Replay> replays = replay(sql, codes);
    for (String code : codes) {
      Replay replay = replays.getOrDefault(code, new Replay(code));
      OpenRoom room = replay.room();
      if (room != null) {
        rooms.add(room);
      } else {
        sql.update(SET_ASIDE, code);
        sql.update("DELETE FROM rooms WHERE code = ?", code);
        replay.spoil("its entries are missing");
        SetAside.report(replay);
      }
    }
    rooms.sort(Comparator.comparingLong(room -> room.sitting().serial()));
    return rooms;
  }

  /** The room if it is open. Fails if it is damaged. */
  static List<SavedRoom> read(Sql sql, String code) throws SQLException {
    Replay replay = replay(sql, List.of(code)).get(code);
    if (replay == null) {
      return List.of();
    }
    OpenRoom room = replay.room();
    if (room == null) {
      throw new IllegalStateException(replay.name() + " is damaged: " + replay.damage());
    }
    return List.of(room.saved());
  }

  private static Map<String, Replay> replay(Sql sql, List<String> codes) throws SQLException {
    Map<String, Replay> replays = new LinkedHashMap<>();
    sql.forEach(
        "SELECT room, string_agg(entries, '' ORDER BY seq) FROM room_log WHERE room = ANY(?) GROUP BY room",
        row -> {
          Replay replay = replays.computeIfAbsent(row.getString(1), Replay::new);
          row.getString(2).lines().forEach(replay::take);
        },
        (Object) codes.toArray(String[]::new));
    return replays;
  }
}
