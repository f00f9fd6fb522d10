package nmk.server.store.sqlite;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import java.sql.SQLException;
import java.util.Set;
import nmk.server.store.entries.EntryText;
import nmk.server.store.sql.Sql;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Reads the journal line by line. It holds a piece of one row at a time, however long that is. */
final class JournalReader {
  private static final Logger LOG = LoggerFactory.getLogger(JournalReader.class);

  /** This and a code make the line that says whose entries follow. */
  static final String ROOM = "room ";

  /** Far more than a line. SQLite reads the whole row for each piece, so they must be few. */
  static final int PIECE_BYTES = 2 << 20;

  private static final String PIECE = "substr(CAST(entries AS BLOB), ?, " + PIECE_BYTES + ")";

  interface Listener {
    void line(long row, String room, String line) throws SQLException;
  }

  private final Sql sql;
  private final Set<String> rooms;
  private final Listener listener;
  private String room = "";
  private boolean roomIsChecked;

  private JournalReader(Sql sql, Set<String> rooms, Listener listener) {
    this.sql = sql;
    this.rooms = rooms;
    this.listener = listener;
  }

  /** {@code rooms} are those among which the owner of misfiled entries is looked for. */
  static void read(Sql sql, Set<String> rooms, Listener listener) throws SQLException {
    JournalReader reader = new JournalReader(sql, rooms, listener);
    sql.forEach(
        "SELECT id, " + PIECE + " FROM journal ORDER BY id",
        row -> reader.readRow(row.getLong(1), requireNonNullElse(row.getBytes(2), new byte[0])),
        1);
  }

  private void readRow(long id, byte[] first) throws SQLException {
    room = "";
    roomIsChecked = false;
    byte[] piece = first;
    long offset = readLines(id, piece);
    while (piece.length == PIECE_BYTES) {
      String next = "SELECT " + PIECE + " FROM journal WHERE id = ?";
      Sql.Row<byte[]> bytes = row -> requireNonNullElse(row.getBytes(1), new byte[0]);
      piece = sql.query(next, bytes, 1 + offset, id).getFirst();
      offset += readLines(id, piece);
    }
  }

  /** Returns how many bytes it has read. A line that may go on is left for the next piece. */
  private int readLines(long id, byte[] piece) throws SQLException {
    int start = 0;
    for (int at = 0; at < piece.length; at++) {
      if (piece[at] == '\n') {
        readLine(id, new String(piece, start, at - start, UTF_8));
        start = at + 1;
      }
    }
    if (start < piece.length && (start == 0 || piece.length < PIECE_BYTES)) {
      readLine(id, new String(piece, start, piece.length - start, UTF_8));
      return piece.length;
    }
    return start;
  }

  private void readLine(long id, String line) throws SQLException {
    if (line.startsWith(ROOM)) {
      room = line.substring(ROOM.length());
      roomIsChecked = false;
    } else if (!room.isEmpty() || RowHeader.startOf(line).isEmpty()) {
      if (!roomIsChecked && !EntryText.isOf(room, line)) {
        findRoom(id, line);
      }
      roomIsChecked = true;
      listener.line(id, room, line);
    }
  }

  /** An entry's checksum covers its room's code, so it tells whose it is if that was altered. */
  private void findRoom(long id, String line) {
    for (String code : rooms) {
      if (EntryText.isOf(code, line)) {
        LOG.warn(
            "A room's code is damaged in row {} of the journal. Its entries were found by their checksums.",
            id);
        room = code;
        return;
      }
    }
  }
}
