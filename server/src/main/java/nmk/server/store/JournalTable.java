package nmk.server.store;

import static java.util.Comparator.comparingLong;

import java.sql.SQLException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import nmk.server.room.Entry;
import nmk.server.room.SavedRoom;

/**
 * The open rooms, as one log. Rows are added only at its end and deleted only at its start, so a
 * commit touches a page or two however many rooms it serves; rows kept by room would cost a page
 * for each move. When the log has grown too long, the rooms that began in its oldest part are
 * written again at the end, as they stand, and that part is deleted.
 *
 * <p>A row is a commit. Ids leave a gap for each further entry, so they measure the log in entries.
 */
final class JournalTable implements OpenRooms {
  /** The log may hold this many entries, and {@link #GROWTH} times those that the rooms need. */
  static final int SLACK = 4096;

  static final int GROWTH = 3;

  /** The most entries that one trim deletes, and about the most that it copies. */
  private static final int STEP = 2048;

  private static final String INSERT = "INSERT INTO journal VALUES (?, ?)";

  /** A room needs no row before {@code firstRow}. */
  private record Logged(OpenRoom room, long firstRow) {}

  private record Row(long id, String entries) {}

  private static final String ROOM = "room ";

  private final Sql sql;
  private final Map<String, Logged> byFirstRow = new LinkedHashMap<>();
  private long needed;
  private long start;
  private long end;

  JournalTable(Sql sql) {
    this.sql = sql;
  }

  @Override
  public List<SavedRoom> load() throws SQLException {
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
        .map(logged -> logged.room.saved())
        .sorted(comparingLong(room -> room.sitting().serial()))
        .toList();
  }

  @Override
  public Set<String> append(List<Write> writes) throws SQLException {
    StringBuilder text = new StringBuilder(64 * writes.size());
    for (Write write : writes) {
      EntryText.write(write.entries(), text.append(ROOM).append(write.room()).append('\n'));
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
    return Set.of();
  }

  /** An entry for an unknown room is what a trim has left of a game that was copied or is over. */
  private void apply(long row, String code, List<Entry> entries) {
    Logged before = byFirstRow.get(code);
    needed -= before == null ? 0 : before.room.size();
    OpenRoom room = OpenRoom.after(before == null ? null : before.room, entries);
    needed += room == null ? 0 : room.size();
    if (room == null) {
      byFirstRow.remove(code);
    } else if (!entries.isEmpty() && entries.get(0) instanceof Entry.Began) {
      byFirstRow.remove(code);
      byFirstRow.put(code, new Logged(room, row));
    }
  }

  @Override
  public boolean isTooLong() {
    return end - start > SLACK + GROWTH * needed;
  }

  @Override
  public void trim() throws SQLException {
    long cut = start + STEP;
    List<Write> copies = new ArrayList<>();
    int copied = 0;
    for (Logged logged : byFirstRow.values()) {
      if (logged.firstRow >= cut || copied >= STEP) {
        cut = Math.min(cut, logged.firstRow);
        break;
      }
      copies.add(Write.of(logged.room.saved()));
      copied += logged.room.size();
    }
    long newStart = cut;
    sql.update("DELETE FROM journal WHERE id < ?", newStart);
    append(copies);
    sql.afterCommit(() -> start = newStart);
  }

  @Override
  public List<SavedRoom> all() throws SQLException {
    return load();
  }

  @Override
  public void restore(List<SavedRoom> rooms) throws SQLException {
    sql.update("DELETE FROM journal");
    append(rooms.stream().map(Write::of).toList());
  }
}
