package nmk.server.store.sqlite;

import static java.util.Comparator.comparingLong;
import static java.util.Objects.requireNonNull;

import java.sql.SQLException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.LongConsumer;
import nmk.server.journal.Entry;
import nmk.server.journal.OpenRoom;
import nmk.server.journal.SavedRoom;
import nmk.server.store.entries.EntryText;
import nmk.server.store.entries.PendingWrite;
import nmk.server.store.entries.RoomRecovery;
import nmk.server.store.entries.WriteCost;
import nmk.server.store.entries.WriteQueue;
import nmk.server.store.sql.DamagedRoomsTable;
import nmk.server.store.sql.OpenRooms;
import nmk.server.store.sql.Sql;

/**
 * The open rooms, as one log. Rows are added only at its end and deleted only at its start, so a
 * commit touches a page or two however many rooms it serves; rows kept by room would cost a page
 * for each move. When the log has grown too long, the rooms that began in its oldest part are
 * written again at the end, as they stand, and that part is deleted.
 *
 * <p>A row is a commit. Ids leave gaps, so that they measure the log by {@link WriteCost}. The last
 * row is never deleted, so its id tells how far the store has come. Each row begins with a {@link
 * RowHeader}.
 */
final class JournalTable implements OpenRooms {
  /** The log may hold this weight, and {@link #GROWTH} times that which the rooms need. */
  static final int SLACK = 4096;

  static final int GROWTH = 3;

  private static final String INSERT = "INSERT INTO journal VALUES (?, ?)";

  /** A room needs no row before {@code firstRow}. */
  private record Logged(OpenRoom room, long firstRow) {}

  private final Sql sql;
  private final boolean hasGap;
  private final LongConsumer onCommit;
  private final Map<String, Logged> byFirstRow = new LinkedHashMap<>();
  private long needed;
  private long start;
  private long wholeFrom;
  private long end;

  /** What the last commit added. A heavy write counts less, since the next waits for trimming. */
  private long lastGrowth;

  /**
   * {@code hasGap} if a gap has been reported. {@code onCommit} is told each new {@link #position}.
   */
  JournalTable(Sql sql, boolean hasGap, LongConsumer onCommit) {
    this.sql = sql;
    this.hasGap = hasGap;
    this.onCommit = onCommit;
  }

  /** Grows with each commit that changes a room. It is 0 before the first. */
  static long position(Sql sql) throws SQLException {
    return sql.query("SELECT coalesce(max(id) + 1, 0) FROM journal", row -> row.getLong(1))
        .getFirst();
  }

  @Override
  public List<SavedRoom> load() throws SQLException {
    recover();
    return byFirstRow.values().stream()
        .map(logged -> logged.room.saved())
        .sorted(comparingLong(room -> room.sitting().serial()))
        .toList();
  }

  private void recover() throws SQLException {
    start = sql.query("SELECT coalesce(min(id), 0) FROM journal", row -> row.getLong(1)).getFirst();
    Optional<RowHeader> last = RowHeader.ofLastRow(sql);
    end = Math.max(position(sql), last.map(RowHeader::next).orElse(0L));
    wholeFrom = hasGap ? end : last.map(RowHeader::wholeFrom).orElse(end);
    Map<String, RoomRecovery> recoveries = new HashMap<>();
    JournalReader.read(
        sql,
        recoveries.keySet(),
        (row, code, line) -> {
          RoomRecovery recovery = recoveries.computeIfAbsent(code, RoomRecovery::new);
          Entry entry = recovery.take(line);
          OpenRoom room = recovery.room();
          if (room == null) {
            byFirstRow.remove(code);
          } else if (entry instanceof Entry.Began) {
            begin(recovery.code, room, row);
          }
          if (entry instanceof Entry.Closed) {
            recoveries.remove(code);
          }
        });
    needed = byFirstRow.values().stream().mapToLong(logged -> WriteCost.of(logged.room)).sum();
    // What a trim has left of a game is always followed by its copy or its end, so is not here.
    recoveries.values().removeIf(recovery -> recovery.damage() == null);
    if (hasGap || !recoveries.isEmpty()) {
      setAside(recoveries);
    }
  }

  /** Closes the rooms too, in a row that keeps the next start from finding them or a gap again. */
  private void setAside(Map<String, RoomRecovery> damaged) throws SQLException {
    JournalReader.read(
        sql,
        damaged.keySet(),
        (row, code, line) -> {
          if (damaged.containsKey(code)) {
            sql.update(DamagedRoomsTable.INSERT, code, line + "\n");
          }
        });
    damaged.values().forEach(DamagedRoomsTable::report);
    List<Entry> closed = List.of(new Entry.Closed());
    add(
        damaged.keySet().stream()
            .map(code -> new PendingWrite(code, closed, written -> {}))
            .toList(),
        wholeFrom);
  }

  @Override
  public Set<String> append(List<PendingWrite> writes) throws SQLException {
    if (!writes.isEmpty()) {
      lastGrowth =
          Math.min(
              add(writes, wholeFrom), WriteCost.STEP + (long) WriteQueue.SMALL * writes.size());
    }
    return Set.of();
  }

  /** Adds one row, and returns its weight. */
  private long add(List<PendingWrite> writes, long newWholeFrom) throws SQLException {
    long row = end;
    long weight = insert(row, writes, newWholeFrom);
    sql.afterCommit(() -> {
      for (PendingWrite write : writes) {
        apply(row, write.room(), write.entries());
      }
      wholeFrom = newWholeFrom;
      end = row + weight;
      onCommit.accept(row + 1);
    });
    return weight;
  }

  private long insert(long row, List<PendingWrite> writes, long newWholeFrom) throws SQLException {
    StringBuilder text = new StringBuilder(96 * writes.size());
    long weight = 0;
    for (PendingWrite write : writes) {
      text.append(JournalReader.ROOM).append(write.room()).append('\n');
      EntryText.write(write.room(), write.entries(), text);
      weight += WriteCost.inLog(write.entries());
    }
    weight = Math.max(1, weight);
    long lines = 0;
    for (int at = text.indexOf("\n"); at >= 0; at = text.indexOf("\n", at + 1)) {
      lines++;
    }
    sql.update(INSERT, row, new RowHeader(newWholeFrom, row + weight, lines).line() + text);
    return weight;
  }

  private void apply(long row, String code, List<Entry> entries) {
    Logged before = byFirstRow.get(code);
    needed -= before == null ? 0 : WriteCost.of(before.room);
    OpenRoom room = OpenRoom.after(before == null ? null : before.room, entries);
    needed += room == null ? 0 : WriteCost.of(room);
    if (room == null) {
      byFirstRow.remove(code);
    } else if (entries.getFirst() instanceof Entry.Began) {
      begin(code, room, row);
    }
  }

  private void begin(String code, OpenRoom room, long row) {
    byFirstRow.remove(code);
    byFirstRow.put(code, new Logged(room, row));
  }

  @Override
  public boolean isTooLong() {
    return end - start > SLACK + GROWTH * needed;
  }

  /**
   * Deletes a step's weight at most, and copies about as much at most. A third of a log that is too
   * long may need copying, so a step of twice the last commit's weight gains on any load.
   */
  @Override
  public void trim() throws SQLException {
    long step = Math.max(WriteCost.STEP, 2 * lastGrowth);
    lastGrowth = 0;
    long cut = Math.min(start + step, end);
    List<PendingWrite> copies = new ArrayList<>();
    long copied = 0;
    for (Logged logged : byFirstRow.values()) {
      if (logged.firstRow >= cut || copied >= step) {
        cut = Math.min(cut, logged.firstRow);
        break;
      }
      copies.add(PendingWrite.of(logged.room.saved()));
      copied += WriteCost.of(logged.room);
    }
    long newStart = cut;
    sql.update("DELETE FROM journal WHERE id < ?", newStart);
    String firstRow = "SELECT coalesce(min(id), ?) FROM journal";
    // Even without copies, since the row says that the rows before are meant to be gone.
    add(copies, Math.max(wholeFrom, sql.query(firstRow, row -> row.getLong(1), end).getFirst()));
    sql.afterCommit(() -> start = newStart);
  }

  @Override
  public List<String> codes() throws SQLException {
    recover();
    return List.copyOf(byFirstRow.keySet());
  }

  @Override
  public Optional<SavedRoom> read(String code) {
    return Optional.of(requireNonNull(byFirstRow.get(code)).room.saved());
  }

  @Override
  public void restore(SavedRoom room) throws SQLException {
    end += insert(end, List.of(PendingWrite.of(room)), wholeFrom);
  }

  @Override
  public void finishRestoring() {}
}
