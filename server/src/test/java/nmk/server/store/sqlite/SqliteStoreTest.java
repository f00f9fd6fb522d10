package nmk.server.store.sqlite;

import static nmk.server.store.Samples.ORIGIN;
import static nmk.server.store.Samples.finished;
import static nmk.server.store.Samples.longRoom;
import static nmk.server.store.Samples.move;
import static nmk.server.store.Samples.moves;
import static nmk.server.store.Samples.playing;
import static nmk.server.store.Samples.send;
import static nmk.server.store.Samples.write;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.time.InstantSource;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import nmk.server.journal.Entry;
import nmk.server.journal.SavedRoom;
import nmk.server.journal.Store;
import nmk.server.store.DurableStoreContract;
import nmk.server.store.SqlStore;
import nmk.server.store.Stores;
import nmk.server.store.Stores.Retention;
import nmk.server.store.entries.PendingWrite;
import nmk.server.store.sql.Database;
import nmk.server.store.sql.Sql;
import nmk.server.store.sql.StoreException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

class SqliteStoreTest extends DurableStoreContract {
  @TempDir Path folder;

  @Override
  protected Store open() {
    return SqlStore.open(
        SqliteFile.in(directory()), retention, roomsThread, InstantSource.fixed(now));
  }

  private Path directory() {
    return folder.resolve("my games #1 100%");
  }

  private Path file() {
    return directory().resolve(SqliteFile.NAME);
  }

  @Override
  protected Sql outsider() {
    return new Sql(() -> DriverManager.getConnection("jdbc:sqlite:" + file().toUri()));
  }

  @Override
  protected long entriesBeyondTheLimit(int rooms, int needed) throws SQLException {
    return number("SELECT max(id) - min(id) FROM journal")
        - JournalTable.SLACK
        - (long) JournalTable.GROWTH * needed;
  }

  @Override
  protected String logTable() {
    return "journal";
  }

  @Override
  protected void acceptLoss() throws IOException {
    Files.delete(Path.of(file() + ReceiptFile.SUFFIX));
  }

  @Test
  void aRowLongerThanAPieceIsReadWhole() throws SQLException {
    store.close();
    List<SavedRoom> rooms =
        IntStream.range(0, 12).mapToObj(i -> new SavedRoom(playing(i), moves(9800))).toList();
    try (Sql sql = outsider()) {
      List<PendingWrite> writes = rooms.stream().map(PendingWrite::of).toList();
      sql.transaction(
          () -> new JournalTable(sql, /* hasGap= */ false, position -> {}).append(writes));
    }
    assertThat(number("SELECT length(entries) FROM journal"))
        .isGreaterThan(2L * JournalReader.PIECE_BYTES);
    start();
    assertThat(contents.openRooms()).isEqualTo(rooms);
  }

  @Test
  void aJournalThatIsTrimmedToNothingStillShowsHowFarItCame() throws SQLException {
    List<Entry> game = new SavedRoom(playing(1), moves(9800)).entries();
    write(
        store,
        "R1",
        Stream.concat(game.stream(), Stream.of(new Entry.Closed())).toArray(Entry[]::new));
    restart();
    assertThat(number("SELECT count(*) FROM journal WHERE entries LIKE '%room%'")).isZero();
    write(store, "R2", new Entry.Began(playing(2)));
    restart();
    assertThat(contents.openRooms()).hasSize(1);
  }

  @Test
  void aMoveIsCommittedBetweenTheStepsOfALongTrim() throws Exception {
    for (int serial = 1; serial <= 8; serial++) {
      write(store, "R" + serial, longRoom(serial));
    }
    write(store, "R0", new Entry.Began(playing(0)));
    CompletableFuture<Long> rowsAtTheMove = new CompletableFuture<>();
    for (int serial = 1; serial < 8; serial++) {
      store.write("R" + serial, List.of(new Entry.Closed()), written -> {});
    }
    // The answers come on the writer's thread, which waits meanwhile.
    store.write(
        "R8",
        List.of(new Entry.Closed()),
        closed -> store.write("R0", List.of(move(1)), moved -> rowsAtTheMove.complete(longRows())));
    assertThat(rowsAtTheMove.join()).isPositive();
    await().until(() -> longRows() == 0);
  }

  private long longRows() {
    try {
      return number("SELECT count(*) FROM journal WHERE length(entries) > 100000");
    } catch (SQLException e) {
      throw new AssertionError(e);
    }
  }

  private void assertRefused(String reason) throws IOException {
    byte[] before = Files.readAllBytes(file());
    assertThatThrownBy(this::open)
        .isInstanceOf(StoreException.class)
        .hasMessageStartingWith(file() + " " + reason);
    assertThat(file()).hasBinaryContent(before);
  }

  @Test
  void commitsGoThroughAWalAndAreSynced() throws SQLException {
    store.close();
    try (Database database = SqliteFile.in(directory());
        Sql sql = new Sql(database::connect)) {
      assertThat(sql.read("PRAGMA journal_mode", row -> row.getString(1))).containsExactly("wal");
      assertThat(sql.read("PRAGMA synchronous", row -> row.getInt(1))).containsExactly(2);
      assertThat(sql.read("PRAGMA fullfsync", row -> row.getInt(1))).containsExactly(1);
      assertThat(sql.read("PRAGMA checkpoint_fullfsync", row -> row.getInt(1))).containsExactly(1);
    }
  }

  @Test
  void aWriteThatFailsHalfWayLeavesNothingAndTheNextOneWorks() throws SQLException {
    retention = new Retention(null, 1);
    restart();
    write(store, "R1", new Entry.Began(playing(1)));
    execute(
        "CREATE TRIGGER full BEFORE INSERT ON origins BEGIN SELECT RAISE(ROLLBACK, 'full'); END");
    for (int attempt = 0; attempt < 2; attempt++) {
      assertThat(send(store, "R1", move(1), finished(playing(1))).join()).isFalse();
    }
    assertThat(store.isFullFor(ORIGIN)).isFalse();
    execute("DROP TRIGGER full");
    write(store, "R1", move(1));
    restart();
    assertThat(contents.openRooms()).containsExactly(new SavedRoom(playing(1), moves(1)));
    assertThat(store.game("R1", null).join()).isEmpty();
  }

  @Test
  void aSecondServerIsRefusedAndTheFirstGoesOn() throws IOException {
    assertRefused("is in use by another server");
    assertRefused("is in use by another server");
    write(store, "");
  }

  @Test
  void aNewerStoreIsRefusedUntouchedEvenAfterACrash() throws Exception {
    execute("UPDATE nmk_store SET version = version + 1");
    Path wal = Path.of(file() + "-wal");
    byte[] crashedFile = Files.readAllBytes(file());
    byte[] crashedWal = Files.readAllBytes(wal);
    store.close();
    assertRefused("was written by a newer nmk");
    Files.write(file(), crashedFile);
    Files.write(wal, crashedWal);
    assertRefused("was written by a newer nmk");
    assertThat(wal).hasBinaryContent(crashedWal);
  }

  @Test
  void aFileThatIsNoStoreIsRefusedUntouched() throws Exception {
    store.close();
    for (String text : List.of("\n", "milk\n", "milk, eggs\n".repeat(1000))) {
      Files.writeString(file(), text);
      assertRefused("is not a store of nmk");
    }
    Files.delete(file());
    execute("CREATE TABLE recipes (name TEXT)");
    assertRefused("is not a store of nmk");
  }

  @Test
  void aDamagedStoreIsRefusedUntouched() throws Exception {
    store.close();
    Files.write(file(), Arrays.copyOf(Files.readAllBytes(file()), 6000));
    assertRefused("is damaged");
  }

  @Test
  void aFileInPlaceOfTheDirectoryIsNamed() {
    assertThatThrownBy(() -> Stores.openSqlite(file(), retention, roomsThread))
        .isInstanceOf(StoreException.class)
        .hasMessageContaining(file() + " is not a directory");
  }

  @Test
  @DisabledOnOs(OS.WINDOWS)
  void onlyTheOwnerMayReadANewOrARestoredStore() throws IOException {
    assertThat(mode(directory())).isEqualTo("rwx------");
    for (int run = 0; run < 2; run++) {
      for (String suffix : List.of("", "-wal", "-shm", ".lock", ".ack")) {
        assertThat(mode(Path.of(file() + suffix))).isEqualTo("rw-------");
      }
      store.close();
      Files.setPosixFilePermissions(file(), PosixFilePermissions.fromString("rw-r--r--"));
      start();
    }
  }

  private static String mode(Path path) throws IOException {
    return PosixFilePermissions.toString(Files.getPosixFilePermissions(path));
  }
}
