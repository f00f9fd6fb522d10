package nmk.server.store;

import static java.util.Comparator.comparingLong;

import java.sql.SQLException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import nmk.server.room.Entry;
import nmk.server.room.SavedRoom;
import nmk.server.room.Sitting;

/**
 * The open rooms, as one log. Rows are added only at its end and deleted only at its start, so a
 * commit touches a page or two however many rooms it serves; rows kept by room would cost a page
 * for each move. When the log has grown too long, the rooms that began in its oldest part are
 * written again at the end, as they stand, and that part is deleted.
 *
 * <p>A row is a commit. Ids leave a gap for each further entry, so they measure the log in entries.
 */
final class JournalTable {
  /** The log may hold this many entries, and {@link #GROWTH} times those that the rooms need. */
  static final int SLACK = 4096;

  static final int GROWTH = 3;

  /** The most entries that one trim deletes, and about the most that it copies. */
  private static final int STEP = 2048;

  private static final String INSERT = "INSERT INTO journal VALUES (?, ?)";

  /** What a room's entries come to. It needs no row before {@code firstRow}. */
  private static final class OpenRoom {
    final long firstRow;
    final List<Entry.Moved> moves = new ArrayList<>();
    Sitting sitting;

    OpenRoom(long firstRow, Sitting sitting) {
      this.firstRow = firstRow;
      this.sitting = sitting;
    }

    int entries() {
      return 1 + moves.size();
    }
  }

  private record Row(long id, String entries) {}

  private static final String ROOM = "room ";

  private final Sql sql;
  private final Map<String, OpenRoom> byFirstRow = new LinkedHashMap<>();
  private long needed;
  private long start;
  private long end;

  JournalTable(Sql sql) {
    this.sql = sql;
  }

  List<SavedRoom> load() throws SQLException {
    List<Row> rows =
        sql.query(
            "SELECT id, entries FROM journal ORDER BY id",
            row -> new Row(row.getLong(1), row.getString(2)));
    start = rows.isEmpty() ? 0 : rows.get(0).id();
    for (Row row : rows) {
      end = row.id();
      for (String part : row.entries().split("(?m)(?d)^" + ROOM, 0)) {
        int code = part.indexOf('\n');
        if (!part.isEmpty()) {
          List<Entry> entries = EntryText.read(part.substring(code + 1));
          apply(row.id(), part.substring(0, code), entries);
          end += Math.max(1, entries.size());
        }
      }
    }
    return byFirstRow.values().stream()
        .map(room -> new SavedRoom(room.sitting, List.copyOf(room.moves)))
        .sorted(comparingLong(room -> room.sitting().serial()))
        .toList();
  }

  void append(List<Write> writes) throws SQLException {
    StringBuilder text = new StringBuilder(64 * writes.size());
    for (Write write : writes) {
      if (!write.entries().isEmpty()) {
        EntryText.write(write.entries(), text.append(ROOM).append(write.room()).append('\n'));
      }
    }
    long row = end;
    if (!text.isEmpty()) {
      sql.update(INSERT, row, text.toString());
    }
    sql.afterCommit(
        () -> {
          for (Write write : writes) {
            apply(row, write.room(), write.entries());
            end += write.entries().size();
          }
        });
  }

  /** An entry for an unknown room is what a trim has left of a game that was copied or is over. */
  private void apply(long row, String code, List<Entry> entries) {
    OpenRoom room = byFirstRow.get(code);
    needed -= room == null ? 0 : room.entries();
    for (Entry entry : entries) {
      if (entry instanceof Entry.Began began) {
        room = new OpenRoom(row, began.sitting());
        byFirstRow.remove(code);
        byFirstRow.put(code, room);
      } else if (room != null && entry instanceof Entry.Moved moved) {
        room.moves.add(moved);
      } else if (room != null && entry instanceof Entry.Changed changed) {
        room.sitting = changed.sitting();
      } else if (room != null && entry instanceof Entry.Undone undone) {
        room.moves.subList(undone.ply(), room.moves.size()).clear();
      } else if (entry instanceof Entry.Closed) {
        byFirstRow.remove(code);
        room = null;
      }
    }
    needed += room == null ? 0 : room.entries();
  }

  boolean isTooLong() {
    return end - start > SLACK + GROWTH * needed;
  }

  void trim() throws SQLException {
    long cut = start + STEP;
    List<Write> copies = new ArrayList<>();
    int copied = 0;
    for (OpenRoom room : byFirstRow.values()) {
      if (room.firstRow >= cut || copied >= STEP) {
        cut = Math.min(cut, room.firstRow);
        break;
      }
      List<Entry> entries = new ArrayList<>(List.of(new Entry.Began(room.sitting)));
      entries.addAll(room.moves);
      copies.add(new Write(room.sitting.code(), entries, written -> {}));
      copied += entries.size();
    }
    long newStart = cut;
    sql.update("DELETE FROM journal WHERE id < ?", newStart);
    append(copies);
    sql.afterCommit(() -> start = newStart);
  }
}
