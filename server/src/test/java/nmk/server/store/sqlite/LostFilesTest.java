package nmk.server.store.sqlite;

import static nmk.server.store.Samples.move;
import static nmk.server.store.Samples.moves;
import static nmk.server.store.Samples.playing;
import static nmk.server.store.Samples.send;
import static nmk.server.store.Samples.write;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Duration;
import java.time.InstantSource;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import nmk.server.journal.Entry;
import nmk.server.journal.SavedRoom;
import nmk.server.journal.Store;
import nmk.server.store.Errors;
import nmk.server.store.Samples;
import nmk.server.store.SqlStore;
import nmk.server.store.Stores;
import nmk.server.store.sql.StoreException;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A SQLite store whose files are deleted under a server, or damaged after it was killed. */
@Timeout(60)
@DisabledOnOs(OS.WINDOWS)
class LostFilesTest {
  private static final int MOVES = 30;
  private static final String LESS = "holds less than players were told";

  @TempDir Path folder;
  @TempDir Path killed;
  private Path live;
  private SqliteFile served;
  private Store store;

  @BeforeEach
  void play() {
    live = folder.resolve("live");
    serve();
    write(store, "R1", new Entry.Began(playing(1)));
    moves(MOVES).forEach(move -> write(store, "R1", move));
  }

  @AfterEach
  void stop() {
    store.close();
  }

  private void serve() {
    served = SqliteFile.in(live);
    store =
        SqlStore.open(served, new Stores.Retention(null, 0), Runnable::run, InstantSource.system());
  }

  /** Has the writer's thread look at the files now, and says whether writes go on after that. */
  private boolean worksAfterALook() {
    CompletableFuture<Boolean> works = new CompletableFuture<>();
    store.write(
        "",
        List.of(),
        written -> {
          served.watch();
          store.write("", List.of(), works::complete);
        });
    return works.join();
  }

  private static void execute(Path directory, String... statements) throws SQLException {
    try (Connection other =
            DriverManager.getConnection("jdbc:sqlite:" + directory.resolve("store.db"));
        Statement statement = other.createStatement()) {
      for (String text : statements) {
        statement.execute(text);
      }
    }
  }

  private static Store open(Path directory) {
    return Stores.openSqlite(directory, new Stores.Retention(null, 0), Runnable::run);
  }

  private static List<Path> files(Path directory) throws IOException {
    try (Stream<Path> files = Files.list(directory)) {
      return files.toList();
    }
  }

  /** Takes the files as a kill would leave them. */
  private void kill() throws IOException {
    for (Path file : files(live)) {
      Files.copy(file, killed.resolve(file.getFileName()));
    }
  }

  private void truncate(String name, long size) throws IOException {
    Path file = killed.resolve(name);
    Files.write(file, Arrays.copyOf(Files.readAllBytes(file), (int) size));
  }

  private static List<SavedRoom> roomsIn(Path directory) {
    try (Store opened = open(directory)) {
      return opened.load().openRooms();
    }
  }

  private static void assertWhole(Path directory) {
    assertThat(roomsIn(directory)).containsExactly(new SavedRoom(playing(1), moves(MOVES)));
  }

  /** Twice, since the first start must not make the second believe that all is well. */
  private void assertRefusedUntouched(String words) throws IOException {
    Map<Path, byte[]> before = new HashMap<>();
    for (Path file : files(killed)) {
      before.put(file, Files.readAllBytes(file));
    }
    before.remove(killed.resolve("store.db-shm"));
    assertThatThrownBy(() -> open(killed))
        .isInstanceOf(StoreException.class)
        .hasMessageContaining(words);
    assertThatThrownBy(() -> open(killed)).hasMessageContaining(words);
    assertThatThrownBy(
            () -> Stores.copy(killed.toString(), folder.resolve("copy").toString(), games -> {}))
        .isInstanceOf(StoreException.class);
    before.forEach((file, bytes) -> assertThat(file).hasBinaryContent(bytes));
  }

  @Test
  void movesAreRefusedOnceTheStoreIsDeletedAndNoneIsMadeInItsPlace() throws IOException {
    for (Path file : files(live)) {
      Files.delete(file);
    }
    await().until(() -> !send(store, "").join());
    assertThat(send(store, "R1", move(MOVES + 1)).join()).isFalse();
    assertThat(store.history(null)).failsWithin(Duration.ofMinutes(1));
    store.close();
    assertThat(live).isEmptyDirectory();
  }

  @Test
  void aDeletedWalIsSavedAndWritesAreRefused() throws IOException {
    String log =
        Errors.during(() -> {
          assertThat(live.resolve("store.db-wal").toFile().delete()).isTrue();
          assertThat(live.resolve("store.db-shm").toFile().delete()).isTrue();
          await().until(() -> !send(store, "").join());
        });
    assertThat(log).contains("has been deleted", "Every move so far is in");
    kill();
    assertWhole(killed);
    store.close();
    assertWhole(live);
  }

  @ParameterizedTest
  @ValueSource(strings = {"store.db", "store.db-wal", "store.db-shm", "store.db.ack"})
  void aFileThatIsReplacedIsNoticed(String name) throws IOException {
    Files.delete(live.resolve(name));
    Files.writeString(live.resolve(name), "another");
    await().until(() -> !send(store, "").join());
  }

  @Test
  void aBackupThatIsCopiedOverTheFileIsNoticedAndLeftAsItIs() throws Exception {
    execute(live, "VACUUM INTO '" + folder.resolve("backup.db") + "'");
    byte[] backup = Files.readAllBytes(folder.resolve("backup.db"));
    Files.write(live.resolve("store.db"), backup);
    assertThat(worksAfterALook()).isFalse();
    assertThat(Errors.during(store::close)).endsWith("its games are not saved.\n");
    assertThat(live.resolve("store.db")).hasBinaryContent(backup);
  }

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void aFileThatIsCutOrOverwrittenInPartIsNoticed(boolean cut) throws IOException {
    store.close();
    serve();
    try (RandomAccessFile file = new RandomAccessFile(live.resolve("store.db").toFile(), "rw")) {
      long length = file.length();
      file.setLength(8192);
      file.setLength(cut ? 8192 : length);
    }
    assertThat(worksAfterALook()).isFalse();
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 50_000, Integer.MAX_VALUE})
  void aCutWalIsNoticedThoughACommitFillsTheHoleAndIsNotFoldedIntoTheFile(int lostBytes)
      throws IOException {
    byte[] before = Files.readAllBytes(live.resolve("store.db"));
    try (RandomAccessFile wal = new RandomAccessFile(live.resolve("store.db-wal").toFile(), "rw")) {
      // Its last bytes may be zeros anyway.
      long end = wal.length();
      do {
        wal.seek(--end);
      } while (wal.read() == 0);
      wal.setLength(Math.max(0, end + 1 - lostBytes));
    }
    send(store, "R1", move(MOVES + 1)).join();
    assertThat(worksAfterALook()).isFalse();
    store.close();
    assertThat(live.resolve("store.db")).hasBinaryContent(before);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "SELECT * FROM journal",
        "DELETE FROM set_aside",
        "PRAGMA wal_checkpoint",
        "PRAGMA wal_checkpoint(TRUNCATE)"
      })
  void whatAnotherProgramDoesThroughSqliteIsNoLoss(String statement) throws SQLException {
    execute(live, statement);
    assertThat(worksAfterALook()).isTrue();
    assertThat(worksAfterALook()).isTrue();
  }

  @Test
  void theWalStartsOverAndALongReaderOnlyDelaysThat() throws Exception {
    Path wal = live.resolve("store.db-wal");
    try (Connection reader =
            DriverManager.getConnection("jdbc:sqlite:" + live.resolve("store.db"));
        Statement statement = reader.createStatement()) {
      reader.setAutoCommit(false);
      statement.execute("SELECT * FROM journal");
      for (int serial = 2; Files.size(wal) < 17 << 20; serial++) {
        write(store, "R" + serial, Samples.longRoom(serial));
      }
      assertThat(worksAfterALook()).isTrue();
    }
    assertThat(worksAfterALook()).isTrue();
    assertThat(Files.size(wal)).isLessThanOrEqualTo(16 << 20);
    assertThat(worksAfterALook()).isTrue();
  }

  @Test
  void aDeletedLockIsTakenAgain() throws IOException {
    Files.delete(live.resolve("store.db.lock"));
    assertThat(worksAfterALook()).isTrue();
    try (FileChannel lock =
        FileChannel.open(live.resolve("store.db.lock"), StandardOpenOption.WRITE)) {
      assertThatThrownBy(lock::tryLock).isInstanceOf(IllegalStateException.class);
    }
  }

  @Test
  void aLockThatAnotherServerHasTakenMeanwhileStopsTheWrites() throws IOException {
    Path theirs = Files.createFile(folder.resolve("lock"));
    try (FileChannel lock = FileChannel.open(theirs, StandardOpenOption.WRITE)) {
      lock.lock();
      Files.move(theirs, live.resolve("store.db.lock"), StandardCopyOption.ATOMIC_MOVE);
      assertThat(worksAfterALook()).isFalse();
    }
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "DELETE FROM journal WHERE entries LIKE '%\"ply\":30,%'",
        "DELETE FROM journal WHERE id <= 30",
        "UPDATE journal SET entries = substr(entries, 1, instr(entries, 'moved') - 1) WHERE id = 30"
      })
  void aGapInTheJournalStopsTheStartUntilTheOperatorAcceptsTheLoss(String damage) throws Exception {
    write(store, "R2", new Entry.Began(playing(2)));
    execute(live, damage);
    kill();
    assertRefusedUntouched(LESS);
    Files.delete(killed.resolve("store.db.ack"));
    assertThat(Errors.during(() -> roomsIn(killed))).contains("Entries are missing");
    assertThat(Errors.during(() -> roomsIn(killed))).isEmpty();
  }

  @Test
  void aMoveUnderAnAlteredCodeStillReachesItsRoom() throws Exception {
    execute(
        live, "UPDATE journal SET entries = replace(entries, 'room R1', 'room Q') WHERE id = 30");
    kill();
    assertWhole(killed);
  }

  @Test
  void aKilledStoreOpensWhole() throws IOException {
    kill();
    assertWhole(killed);
  }

  @Test
  void aChangedByteOfTheWalStopsTheStartUntilTheOperatorAcceptsTheLoss() throws IOException {
    kill();
    Path wal = killed.resolve("store.db-wal");
    byte[] bytes = Files.readAllBytes(wal);
    bytes[bytes.length - 40_000] ^= 1;
    Files.write(wal, bytes);
    assertRefusedUntouched(LESS);
    assertRefusedUntouched("delete " + killed.toRealPath().resolve("store.db.ack"));
    Files.delete(killed.resolve("store.db.ack"));
    assertThat(roomsIn(killed).get(0).moves()).hasSizeBetween(1, MOVES - 1);
    assertThat(roomsIn(killed)).hasSize(1);
  }

  @Test
  void aWalThatLacksItsLastByteOrIsMissingStopsTheStart() throws IOException {
    kill();
    truncate("store.db-wal", Files.size(killed.resolve("store.db-wal")) - 1);
    assertRefusedUntouched(LESS);
    Files.delete(killed.resolve("store.db-wal"));
    assertRefusedUntouched(LESS);
  }

  @Test
  void anEmptiedOrMissingFileStopsTheStartAndItsWalIsKept() throws IOException {
    kill();
    truncate("store.db", 0);
    assertRefusedUntouched("is empty");
    Files.delete(killed.resolve("store.db"));
    Files.delete(killed.resolve("store.db.ack"));
    assertRefusedUntouched("is missing");
    assertThat(killed.resolve("store.db")).doesNotExist();
  }

  @Test
  void anEmptiedFileStopsTheStartAfterAnOrderlyStopToo() throws IOException {
    store.close();
    kill();
    truncate("store.db", Files.size(killed.resolve("store.db")) - 1);
    assertRefusedUntouched("is damaged");
    truncate("store.db", 0);
    assertRefusedUntouched("is empty");
  }

  @Test
  void aLostEndOfTheFileIsFoundThoughOnlyFinishedGamesWereThere() throws IOException {
    Samples.archive(store, Stream.of(Samples.finished(playing(2), moves(9800), Samples.ENDED)));
    store.close();
    store = open(live);
    write(store, "R3", new Entry.Began(playing(3)));
    write(store, "R3", IntStream.rangeClosed(1, 200).mapToObj(Samples::move).toArray(Entry[]::new));
    kill();
    truncate("store.db", Files.size(killed.resolve("store.db")) - 2 * 4096);
    assertRefusedUntouched("is damaged");
  }

  @Test
  void aDamagedReceiptStopsNothing() throws IOException {
    kill();
    truncate("store.db.ack", 5);
    assertWhole(killed);
  }

  /** Runs the manual's line that has these words. */
  private void runFromTheManual(String words, Path directory) throws Exception {
    String command =
        Files.readAllLines(Path.of(System.getProperty("nmk.root"), "docs/store.md")).stream()
            .filter(line -> line.contains("sqlite3 ") && line.contains(words))
            .findFirst()
            .orElseThrow()
            .replace("DIR", directory.toString());
    Process shell =
        new ProcessBuilder("sh", "-c", command)
            .directory(folder.toFile())
            .redirectErrorStream(true)
            .start();
    assertThat(shell.waitFor()).as(command).isZero();
  }

  @Test
  @Tag("system")
  void theManualsBackupWorksAgainAndAgainAndCanBeRestored() throws Exception {
    runFromTheManual("VACUUM INTO", live);
    runFromTheManual("VACUUM INTO", live);
    write(store, "R1", move(MOVES + 1));
    Files.copy(folder.resolve("backup.db"), killed.resolve("store.db"));
    assertWhole(killed);
  }

  @Test
  @Tag("system")
  void theManualSavesAYoungStoreFromItsWalAlone() throws Exception {
    kill();
    truncate("store.db", 0);
    runFromTheManual("journal_mode", killed);
    assertWhole(folder.resolve("saved"));
  }

  @Test
  @Tag("system")
  void theManualSavesWhatIsLeftOfATruncatedFile() throws Exception {
    Samples.archive(store, Stream.of(Samples.finished(playing(2), moves(9800), Samples.ENDED)));
    store.close();
    kill();
    truncate("store.db", Files.size(killed.resolve("store.db")) - 2 * 4096);
    runFromTheManual(".dump", killed);
    assertWhole(folder.resolve("saved"));
  }

  @Test
  @Tag("system")
  void aRescuedStoreThatLacksItsLastMovesSaysSo() throws Exception {
    execute(live, "DELETE FROM journal WHERE id > 20");
    kill();
    runFromTheManual(".dump", killed);
    assertThatThrownBy(() -> open(folder.resolve("saved"))).hasMessageContaining(LESS);
  }
}
