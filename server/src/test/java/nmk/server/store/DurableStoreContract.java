package nmk.server.store;

import static nmk.server.store.Samples.ANN;
import static nmk.server.store.Samples.BOB;
import static nmk.server.store.Samples.ENDED;
import static nmk.server.store.Samples.ORIGIN;
import static nmk.server.store.Samples.PUBLIC;
import static nmk.server.store.Samples.archive;
import static nmk.server.store.Samples.finished;
import static nmk.server.store.Samples.longRoom;
import static nmk.server.store.Samples.move;
import static nmk.server.store.Samples.moves;
import static nmk.server.store.Samples.playing;
import static nmk.server.store.Samples.send;
import static nmk.server.store.Samples.sitting;
import static nmk.server.store.Samples.write;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.io.IOException;
import java.sql.SQLException;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.Executor;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.Semaphore;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import nmk.protocol.message.Cell;
import nmk.server.journal.Entry;
import nmk.server.journal.SavedRoom;
import nmk.server.journal.Sitting;
import nmk.server.journal.Store;
import nmk.server.journal.TournamentEntry;
import nmk.server.store.Stores.Retention;
import nmk.server.store.sql.Sql;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What every store in a database does. */
public abstract class DurableStoreContract extends StoreContract {
  public Retention retention = new Retention(null, 0);
  public Executor roomsThread = Runnable::run;
  public Instant now = Instant.ofEpochSecond(ENDED);

  protected abstract Sql outsider();

  /** By how much the journal is longer than it may be, for rooms that need so many entries. */
  protected abstract long entriesBeyondTheLimit(int rooms, int needed) throws SQLException;

  /** The table that has the open rooms' entries. */
  protected abstract String logTable();

  /** Does what the manual asks of an operator who goes on without entries that are missing. */
  protected void acceptLoss() throws IOException {}

  protected void restart() {
    store.close();
    start();
  }

  protected void execute(String statement) throws SQLException {
    try (Sql sql = outsider()) {
      sql.transaction(() -> sql.update(statement));
    }
  }

  protected long number(String query) throws SQLException {
    try (Sql sql = outsider()) {
      return sql.read(query, row -> row.getLong(1)).get(0);
    }
  }

  @Test
  void theIdentityAndTheSerialsOutliveTheRooms() {
    String identity = contents.identity();
    archive(store, Stream.of(finished(playing(41))));
    archive(store, Stream.of(finished(playing(7))));
    restart();
    assertThat(contents).isEqualTo(new Store.Contents(identity, 42, List.of()));
  }

  @Test
  void randomHistoriesComeBackWholeFromAJournalThatStaysShort() throws SQLException {
    Random random = new Random(1);
    Map<Integer, SavedRoom> rooms = new TreeMap<>(Map.of(0, new SavedRoom(playing(0), moves(2))));
    write(store, "R0", new Entry.Began(playing(0)), move(1), move(2));
    for (int round = 1; round <= 240; round++) {
      CompletableFuture<Boolean> last = null;
      for (int serial = 1; serial <= 150; serial++) {
        last = send(store, "R" + serial, change(rooms, serial, random));
      }
      assertThat(last.join()).isTrue();
      if (round % 30 == 0) {
        restart();
        assertThat(contents.openRooms()).containsExactlyElementsOf(rooms.values());
        int needed = rooms.values().stream().mapToInt(room -> 1 + room.moves().size()).sum();
        assertThat(entriesBeyondTheLimit(rooms.size(), needed)).isNotPositive();
        assertThat(number("SELECT count(*) FROM set_aside")).isZero();
      }
    }
  }

  private static Entry change(Map<Integer, SavedRoom> rooms, int serial, Random random) {
    SavedRoom room = rooms.get(serial);
    int dice = random.nextInt(100);
    if (room == null || dice == 0) {
      Sitting sitting = sitting(serial, room == null ? 1 : 2 + random.nextInt(9), PUBLIC, ANN);
      rooms.put(serial, new SavedRoom(sitting, new ArrayList<>()));
      return new Entry.Began(sitting);
    } else if (dice == 1) {
      rooms.remove(serial);
      return new Entry.Closed();
    } else if (dice < 5) {
      Sitting sitting = sitting(serial, 1 + random.nextInt(9), PUBLIC, ANN, BOB);
      rooms.put(serial, new SavedRoom(sitting, room.moves()));
      return new Entry.Changed(sitting);
    } else if (dice < 35) {
      int ply = Math.max(0, room.moves().size() - 1 - dice % 2);
      room.moves().subList(ply, room.moves().size()).clear();
      return new Entry.Undone(ply);
    }
    List<Long> clocks = List.of(random.nextLong(9999), 5L);
    Entry.Moved moved = new Entry.Moved(room.moves().size() + 1, new Cell(dice, 0), clocks);
    room.moves().add(moved);
    return moved;
  }

  @Test
  void theRoomsThatWaitShareOneCommitAndOneHandOver() throws Exception {
    BlockingQueue<Runnable> handOvers = new LinkedBlockingQueue<>();
    Semaphore goOn = new Semaphore(0);
    roomsThread =
        answers -> {
          handOvers.add(answers);
          goOn.acquireUninterruptibly();
        };
    restart();
    CompletableFuture<Boolean> probe = send(store, "");
    handOvers.take().run();
    assertThat(probe).isCompletedWithValue(true);
    store.write("R0", List.of(), written -> List.of().get(0));
    List<CompletableFuture<Boolean>> answers =
        IntStream.range(1, 50)
            .mapToObj(i -> send(store, "R" + i, new Entry.Began(playing(i))))
            .toList();
    assertThat(store.history(null).join().games()).as("a read beside a busy writer").isEmpty();
    goOn.release(2);
    handOvers.take().run();
    assertThat(answers).allMatch(answer -> answer.getNow(false));
    assertThat(number("SELECT probes FROM nmk_store")).isEqualTo(2);
  }

  @Test
  void closingFinishesTheWritesEvenIfTheRoomsHaveStopped() {
    roomsThread =
        answers -> {
          throw new RejectedExecutionException();
        };
    restart();
    IntStream.range(0, 50)
        .forEach(i -> store.write("R" + i, List.of(new Entry.Began(playing(i))), written -> {}));
    store.close();
    assertThat(send(store, "")).isCompletedWithValue(false);
    assertThat(store.history(null)).isCompletedExceptionally();
    start();
    assertThat(contents.openRooms()).hasSize(50);
  }

  private void alter(String text, String into) throws SQLException {
    execute(
        "UPDATE %s SET entries = replace(entries, '%s', '%s')".formatted(logTable(), text, into));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {"[0,14]|[1,14]", "[0,14]|[0,", "\"ply\":2|\"ply\":7", "moved|mived"})
  void aRoomWithAnAlteredMoveIsSetAsideByNameAndItsTextOutlastsTrimming(String text, String into)
      throws SQLException {
    write(store, "R1", new Entry.Began(playing(1)), move(1));
    write(store, "R1", move(2));
    write(store, "R1", move(3));
    write(store, "R2", new Entry.Began(playing(2)));
    store.close();
    alter(text, into);
    assertThat(Errors.during(this::start)).containsOnlyOnce("Set aside room R1");
    assertThat(contents.openRooms()).containsExactly(new SavedRoom(playing(2), List.of()));
    write(store, "R3", longRoom(3));
    write(store, "R3", new Entry.Closed());
    assertThat(Errors.during(this::restart)).isEmpty();
    try (Sql sql = outsider()) {
      String kept =
          String.join(
              "",
              sql.read(
                  "SELECT entries FROM set_aside WHERE room = 'R1' ORDER BY id",
                  row -> row.getString(1)));
      assertThat(kept).startsWith("began ").contains(into).hasLineCount(4);
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"[0,7]", "Bob"})
  void aDamagedPrivateRoomIsNamedOnlyByItsSerial(String text) throws SQLException {
    write(store, "R77", new Entry.Began(sitting(77, 1, Samples.PRIVATE, ANN, BOB)), move(1));
    store.close();
    alter(text, "R77");
    assertThat(Errors.during(this::start)).contains("private room 77").doesNotContain("R77");
  }

  @Test
  void aRoomThatLacksAMoveOrItsBeginningIsSetAside() throws IOException, SQLException {
    write(store, "R1", new Entry.Began(playing(1)), move(1));
    write(store, "R1", move(2));
    write(store, "R1", move(3));
    write(store, "R2", new Entry.Began(playing(2)));
    write(store, "R2", move(1));
    store.close();
    execute(
        "DELETE FROM "
            + logTable()
            + " WHERE entries LIKE '%\"ply\":2%' OR entries LIKE '%\"R2\"%'");
    acceptLoss();
    assertThat(Errors.during(this::start))
        .contains("a move is missing", "its first entry is missing");
    assertThat(contents.openRooms()).isEmpty();
  }

  @Test
  void anAlteredFinishedGameIsNotShownAndTheOthersAre() throws SQLException {
    archive(store, Stream.of(finished(playing(1)), finished(playing(2))));
    try (Sql sql = outsider()) {
      byte[] packed =
          sql.read("SELECT packed FROM games WHERE room = 'R1'", row -> row.getBytes(1)).get(0);
      packed[packed.length - 9] ^= 1;
      sql.transaction(
          () -> sql.update("UPDATE games SET packed = ? WHERE room = 'R1'", (Object) packed));
    }
    assertThat(store.game("R1", 1)).failsWithin(Duration.ofMinutes(1));
    assertThat(store.history(null).join().games()).containsExactly(finished(playing(2)).listing());
  }

  @Test
  void movesAndOrdinaryEndsPassTheLargeWritesThatWaitAndThoseTakeTurns() {
    write(store, "R0", new Entry.Began(playing(0)));
    List<String> answered = new CopyOnWriteArrayList<>();
    // The answers come on the writer's thread, so all of these wait for the same turn.
    store.write(
        "",
        List.of(),
        probed -> {
          for (int serial = 1; serial <= 9; serial += 3) {
            Entry.Finished end = finished(playing(serial + 1), moves(9800), ENDED);
            store.write("R" + serial, List.of(longRoom(serial)), written -> answered.add("large"));
            store.write(
                "R" + (serial + 1),
                List.of(new Entry.Began(playing(serial + 1)), end),
                written -> answered.add("large"));
            store.write(
                "R" + (serial + 2),
                List.of(new Entry.Began(Samples.manyCards(serial + 2))),
                written -> answered.add("large"));
          }
          Entry.Finished ordinary = finished(playing(20), moves(200), ENDED);
          store.write(
              "R20",
              List.of(new Entry.Began(playing(20)), ordinary),
              written -> answered.add("end"));
          playOn(1, answered);
        });
    await().atMost(Duration.ofMinutes(1)).until(() -> answered.size() == 19);
    assertThat(String.join(" ", answered)).isEqualTo("move end large" + " move large".repeat(8));
  }

  private void playOn(int ply, List<String> answered) {
    store.write(
        "R0",
        List.of(move(ply)),
        written -> {
          answered.add("move");
          if (ply < 9) {
            playOn(ply + 1, answered);
          }
        });
  }

  @Test
  void closingFinishesTheLargeWritesToo() throws SQLException {
    for (int serial = 1; serial <= 5; serial++) {
      Entry.Finished end = finished(playing(serial), moves(9800), ENDED);
      store.write("R" + serial, List.of(new Entry.Began(playing(serial)), end), written -> {});
    }
    store.close();
    assertThat(number("SELECT count(*) FROM games")).isEqualTo(5);
  }

  @Test
  void theLogOfARoomWithManyCardsIsMeasuredByItsSize() throws SQLException {
    Sitting cards = Samples.manyCards(1);
    write(store, "R1", new Entry.Began(cards));
    for (int i = 0; i < 20; i++) {
      write(store, "R1", new Entry.Changed(cards));
    }
    restart();
    assertThat(number("SELECT count(*) FROM " + logTable() + " WHERE entries LIKE '%cards%'"))
        .isLessThan(6);
    assertThat(contents.openRooms()).containsExactly(new SavedRoom(cards, List.of()));
  }

  private long gamesAfterAStartOn(Instant date) throws SQLException {
    now = date;
    restart();
    write(store, "");
    return number("SELECT count(*) FROM games");
  }

  @Test
  void aDateThatHasJumpedDeletesNothingUntilTheOperatorTrustsIt() throws SQLException {
    archive(store, Stream.of(finished(playing(1))));
    retention = new Retention(Duration.ofDays(2), 0);
    Instant nextYear = now.plus(Duration.ofDays(365));
    for (int start = 0; start < 4; start++) {
      assertThat(gamesAfterAStartOn(nextYear)).isOne();
    }
    retention = retention.trustingDate();
    assertThat(gamesAfterAStartOn(nextYear)).isZero();
  }

  @Test
  void aGameThatEndsWhileTheDateIsSetBackIsNotOldWhenThatIsPutRight() throws SQLException {
    retention = new Retention(Duration.ofDays(2), 0);
    Instant today = now;
    gamesAfterAStartOn(today);
    gamesAfterAStartOn(today.minus(Duration.ofDays(365)));
    archive(store, Stream.of(finished(playing(1), moves(9), now.getEpochSecond())));
    assertThat(gamesAfterAStartOn(today)).isOne();
  }

  @Test
  void anAddressStaysFullUntilItsGamesArePruned() throws SQLException {
    retention = new Retention(Duration.ofDays(1), 20_000);
    restart();
    archive(store, Stream.of(finished(playing(0), moves(9), ENDED + 1)));
    assertThat(store.isFullFor(ORIGIN)).isFalse();
    archive(store, IntStream.rangeClosed(1, 250).mapToObj(i -> finished(playing(i))));
    assertThat(store.isFullFor(ORIGIN)).isTrue();
    now = now.plus(Duration.ofDays(1));
    restart();
    write(store, "");
    assertThat(store.isFullFor(ORIGIN)).isTrue();
    assertThat(store.isFullFor("192.0.2.2")).isFalse();
    assertThat(number("SELECT count(*) FROM games")).isEqualTo(251);

    now = now.plusSeconds(1);
    restart();
    await().until(() -> !store.isFullFor(ORIGIN) && number("SELECT count(*) FROM games") == 1);
    assertThat(store.game("R0", 1).join()).isPresent();
    write(store, "R0", new Entry.Began(playing(0)), new Entry.Reopened(1));
    assertThat(number("SELECT count(*) FROM origins")).isZero();
  }

  @Test
  void aFinishedTournamentIsPrunedOnceItsLastGameIsOldEnough() throws SQLException {
    retention = new Retention(Duration.ofDays(1), 0);
    restart();
    TournamentEntry filler = new TournamentEntry.Switched(false, true);
    TournamentEntry end = new TournamentEntry.Ended();
    List<TournamentEntry> longLog = new ArrayList<>(Collections.nCopies(2500, filler));
    longLog.add(end);
    store.tournaments().append("TRUNS", 0, List.of(round(1), end)).join();
    store.tournaments().append("TLATE", 0, List.of(round(2), end)).join();
    store.tournaments().append("TOPEN", 0, List.of(filler)).join();
    store.tournaments().append("TLONG", 0, longLog).join();
    archive(store, Stream.of(finished(inTournament(playing(2), "TLATE"), moves(9), ENDED + 3600)));

    now = now.plus(Duration.ofHours(12));
    restart();
    write(store, "");
    assertThat(number("SELECT count(*) FROM tournaments")).isEqualTo(4);

    now = now.plus(Duration.ofHours(12)).plusSeconds(1);
    restart();
    await().until(() -> number("SELECT count(*) FROM tournaments") == 3);
    assertThat(store.tournaments().read("TLONG", 0).join()).isEmpty();
    assertThat(store.tournaments().append("TLONG", 2501, List.of(filler)).join()).isFalse();
    assertThat(number("SELECT count(*) FROM tournament_log")).isEqualTo(6);

    now = now.plus(Duration.ofHours(1));
    restart();
    await().until(() -> number("SELECT count(*) FROM tournaments") == 2);
    assertThat(store.tournaments().read("TRUNS", 0).join()).hasSize(2);
    assertThat(store.tournaments().read("TOPEN", 0).join()).hasSize(1);
  }

  private static TournamentEntry round(long serial) {
    return new TournamentEntry.Paired(List.of(new TournamentEntry.Pairing(0, 1, serial)), null);
  }

  private static Sitting inTournament(Sitting plain, String code) {
    return new Sitting(
        plain.code(),
        plain.serial(),
        plain.origin(),
        plain.setup(),
        plain.settings(),
        plain.game(),
        plain.deal(),
        plain.opening(),
        plain.chosen(),
        code,
        plain.occupants(),
        plain.earlier(),
        plain.end());
  }
}
