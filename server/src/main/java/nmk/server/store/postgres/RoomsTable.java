package nmk.server.store.postgres;

import static java.util.Objects.requireNonNull;

import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import nmk.server.journal.Entry;
import nmk.server.journal.OpenRoom;
import nmk.server.journal.SavedRoom;
import nmk.server.store.entries.EntryText;
import nmk.server.store.entries.PendingWrite;
import nmk.server.store.entries.WriteCost;
import nmk.server.store.sql.OpenRooms;
import nmk.server.store.sql.Sql;
import nmk.server.store.sql.StoreException;

/**
 * The open rooms of a shared database, as one server's writer sees them. A write counts only if the
 * room's row still has this server's epoch, and the sequence number of its last write.
 */
public final class RoomsTable implements OpenRooms {
  /** Few enough that the servers share a dead one's rooms, and that moves are not held up. */
  private static final int ROOMS_AT_ONCE = 200;

  private static final int BYTES_AT_ONCE = 256 << 10;

  /** No move waits yet. */
  private static final int BYTES_AT_THE_START = 1 << 20;

  /** A room's log may hold this {@link WriteCost}, and twice that which it needs. */
  static final int SLACK = 64;

  private static final String OPEN =
      "INSERT INTO rooms (code, epoch, seq) SELECT unnest(?), ?, 0 ON CONFLICT DO NOTHING";

  /**
   * The "+ 0" keeps the planner off the index of owners, whose statistics lag behind a takeover.
   */
  private static final String APPEND =
      """
      WITH fenced AS (
        UPDATE rooms SET seq = rooms.seq + 1
        FROM unnest(?, ?, ?) AS write (room, seq, entries)
        WHERE code = write.room AND rooms.seq = write.seq AND epoch + 0 = ?
        RETURNING code, rooms.seq, entries)
      INSERT INTO room_log SELECT * FROM fenced RETURNING room\
      """;

  private static final String FORGET_EARLIER =
      "DELETE FROM room_log USING rooms WHERE code = ANY(?) AND room = code AND room_log.seq < rooms.seq";

  private static final String CLOSE =
      "WITH closed AS (DELETE FROM rooms WHERE code = ANY(?) RETURNING code)"
          + " DELETE FROM room_log USING closed WHERE room = code";

  private static final String ADOPT =
      """
      WITH free AS (
        SELECT code, (SELECT sum(octet_length(entries)) FROM room_log WHERE room = code) AS bytes
        FROM rooms WHERE epoch IS NULL LIMIT ? FOR UPDATE SKIP LOCKED),
      counted AS (SELECT code, sum(bytes) OVER (ORDER BY code) - bytes AS before FROM free)
      UPDATE rooms SET epoch = ?, seq = seq + 1, rank = NULL
      WHERE code = ANY(ARRAY(SELECT code FROM counted WHERE before < ?)) RETURNING code, seq\
      """;

  private static final String RELEASE =
      "UPDATE rooms SET epoch = NULL WHERE epoch = ? AND code NOT IN (SELECT unnest(?))";

  /** A room that this server owns. */
  private static final class Tenure {
    final OpenRoom room;
    long seq;
    int logged;

    Tenure(OpenRoom room, long seq) {
      this.room = room;
      this.seq = seq;
      this.logged = WriteCost.of(room);
    }
  }

  private final Sql sql;
  private final String name;
  final Listings listings;
  private final Map<String, Tenure> held = new HashMap<>();
  private final Set<String> tooLong = new LinkedHashSet<>();
  private Consumer<List<String>> onLoss = codes -> {};
  private long epoch;

  /** Whether the database may have this server down for rooms that it does not hold. */
  private boolean unsure;

  RoomsTable(Sql sql, String name) {
    this.sql = sql;
    this.name = name;
    this.listings = new Listings(sql);
  }

  void onLoss(Consumer<List<String>> listener) {
    onLoss = listener;
  }

  /** A new epoch owns nothing. */
  void serveUnder(long current) {
    if (epoch != current) {
      epoch = current;
      loseAll();
    }
  }

  void loseAll() {
    lose(held.keySet());
  }

  private void lose(Collection<String> rooms) {
    List<String> codes = List.copyOf(rooms);
    for (String code : codes) {
      forget(code);
    }
    if (!codes.isEmpty()) {
      unsure = true;
      onLoss.accept(codes);
    }
  }

  private void forget(String code) {
    held.remove(code);
    tooLong.remove(code);
    listings.forget(code);
  }

  @Override
  public List<SavedRoom> load() throws SQLException {
    return adopt(BYTES_AT_THE_START);
  }

  /** Takes rooms that have no owner, after giving up those of its own that it has lost track of. */
  List<SavedRoom> adopt() throws SQLException {
    return adopt(BYTES_AT_ONCE);
  }

  private List<SavedRoom> adopt(int bytes) throws SQLException {
    if (unsure) {
      // A commit in doubt may still be under way. If it brings a room, it holds this row.
      sql.query("SELECT 1 FROM servers WHERE epoch = ? FOR UPDATE", row -> true, epoch);
      sql.update(RELEASE, epoch, held.keySet().toArray(String[]::new));
      sql.afterCommit(() -> unsure = false);
    }
    Map<String, Long> seqs = new HashMap<>();
    sql.query(
            ADOPT, row -> Map.entry(row.getString(1), row.getLong(2)), ROOMS_AT_ONCE, epoch, bytes)
        .forEach(room -> seqs.put(room.getKey(), room.getValue()));
    if (seqs.isEmpty()) {
      return List.of();
    }
    sql.ifInDoubt(() -> unsure = true);
    List<OpenRoom> rooms = RoomLogTable.readOrSetAside(sql, List.copyOf(seqs.keySet()));
    for (OpenRoom room : rooms) {
      String code = room.sitting().code();
      sql.afterCommit(() -> held.put(code, new Tenure(room, requireNonNull(seqs.get(code)))));
    }
    return rooms.stream().map(OpenRoom::saved).toList();
  }

  @Override
  public Set<String> append(List<PendingWrite> writes) throws SQLException {
    List<PendingWrite> own =
        writes.stream().filter(write -> held.containsKey(write.room()) || opens(write)).toList();
    String[] fresh = codes(own, write -> !held.containsKey(write.room()));
    if (fresh.length > 0) {
      sql.update(OPEN, fresh, epoch);
    }
    Set<String> passed = fence(own);
    List<PendingWrite> taken = own.stream().filter(write -> passed.contains(write.room())).toList();
    Set<String> refused =
        writes.stream()
            .map(PendingWrite::room)
            .filter(code -> !passed.contains(code))
            .collect(Collectors.toSet());
    lose(own.stream().map(PendingWrite::room).filter(refused::contains).toList());
    updateRooms(FORGET_EARLIER, codes(taken, PendingWrite::beginsAGame));
    updateRooms(CLOSE, codes(taken, write -> write.entries().contains(new Entry.Closed())));
    listings.follow(taken, epoch);
    sql.ifInDoubt(() -> lose(passed));
    sql.afterCommit(() -> taken.forEach(this::remember));
    return refused;
  }

  /** Not a later game: that could bring back a room which its next owner has closed. */
  private static boolean opens(PendingWrite write) {
    return write.entries().getFirst() instanceof Entry.Began began && began.sitting().game() == 1;
  }

  private static String[] codes(List<PendingWrite> writes, Predicate<PendingWrite> which) {
    return writes.stream().filter(which).map(PendingWrite::room).toArray(String[]::new);
  }

  private void updateRooms(String statement, String[] codes) throws SQLException {
    if (codes.length > 0) {
      sql.update(statement, (Object) codes);
    }
  }

  /** Logs the writes that pass, and returns their rooms. */
  private Set<String> fence(List<PendingWrite> writes) throws SQLException {
    String[] codes = new String[writes.size()];
    long[] seqs = new long[codes.length];
    String[] texts = new String[codes.length];
    for (int i = 0; i < codes.length; i++) {
      codes[i] = writes.get(i).room();
      Tenure tenure = held.get(codes[i]);
      seqs[i] = tenure == null ? 0 : tenure.seq;
      texts[i] = EntryText.write(codes[i], writes.get(i).entries(), new StringBuilder()).toString();
    }
    return new HashSet<>(sql.query(APPEND, row -> row.getString(1), codes, seqs, texts, epoch));
  }

  private void remember(PendingWrite write) {
    Tenure before = held.get(write.room());
    OpenRoom room = OpenRoom.after(before == null ? null : before.room, write.entries());
    if (room == null) {
      forget(write.room());
      return;
    }
    Tenure tenure = before != null ? before : new Tenure(room, 0);
    held.put(write.room(), tenure);
    tenure.seq++;
    tenure.logged = WriteCost.inLog(write.entries()) + (write.beginsAGame() ? 0 : tenure.logged);
    if (tenure.logged > SLACK + 2 * WriteCost.of(room)) {
      tooLong.add(write.room());
    } else {
      tooLong.remove(write.room());
    }
  }

  void notePresence(String code, Set<Integer> absentSeats) {
    if (held.containsKey(code)) {
      listings.notePresence(code, absentSeats);
    }
  }

  void publishPresence() throws SQLException {
    listings.publishPresence(code -> requireNonNull(held.get(code)).room.sitting(), epoch);
  }

  @Override
  public boolean isTooLong() {
    return !tooLong.isEmpty();
  }

  @Override
  public void trim() throws SQLException {
    List<PendingWrite> copies = new ArrayList<>();
    int copied = 0;
    for (String code : tooLong) {
      if (copied >= WriteCost.STEP) {
        break;
      }
      OpenRoom room = requireNonNull(held.get(code)).room;
      copies.add(PendingWrite.of(room.saved()));
      copied += WriteCost.of(room);
    }
    append(copies);
  }

  @Override
  public List<String> codes() throws SQLException {
    if (Leases.isAnyHeld(sql)) {
      throw new StoreException(name + " is in use: stop its servers first.", null);
    }
    return sql.query("SELECT code FROM rooms", row -> row.getString(1));
  }

  @Override
  public Optional<SavedRoom> read(String code) throws SQLException {
    return RoomLogTable.readOrSetAside(sql, List.of(code)).stream()
        .findFirst()
        .map(OpenRoom::saved);
  }

  @Override
  public void restore(SavedRoom room) throws SQLException {
    String code = room.sitting().code();
    sql.update("INSERT INTO rooms (code, seq) VALUES (?, 0)", code);
    sql.update(
        "INSERT INTO room_log VALUES (?, 0, ?)",
        code,
        EntryText.write(code, room.entries(), new StringBuilder()).toString());
  }

  @Override
  public void finishRestoring() throws SQLException {
    sql.query(
        "SELECT setval('serials', next_serial) FROM nmk_store WHERE next_serial > 0", row -> true);
  }
}
