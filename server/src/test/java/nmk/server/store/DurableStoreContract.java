package nmk.server.store;

import static nmk.server.store.Samples.ANN;
import static nmk.server.store.Samples.BOB;
import static nmk.server.store.Samples.ENDED;
import static nmk.server.store.Samples.ORIGIN;
import static nmk.server.store.Samples.PUBLIC;
import static nmk.server.store.Samples.archive;
import static nmk.server.store.Samples.finished;
import static nmk.server.store.Samples.move;
import static nmk.server.store.Samples.moves;
import static nmk.server.store.Samples.playing;
import static nmk.server.store.Samples.send;
import static nmk.server.store.Samples.sitting;
import static nmk.server.store.Samples.write;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.sql.SQLException;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.Semaphore;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import nmk.protocol.message.Cell;
import nmk.server.room.Entry;
import nmk.server.room.SavedRoom;
import nmk.server.room.Sitting;
import nmk.server.room.Store;
import nmk.server.store.Stores.Retention;
import org.junit.jupiter.api.Test;

/** What every store in a database does. */
abstract class DurableStoreContract extends StoreContract {
  Retention retention = new Retention(null, 0);
  Executor roomsThread = Runnable::run;
  Instant now = Instant.ofEpochSecond(ENDED);

  abstract Sql outsider();

  /** By how much the journal is longer than it may be, for rooms that need so many entries. */
  abstract long entriesBeyondTheLimit(int rooms, int needed) throws SQLException;

  void restart() {
    store.close();
    start();
  }

  void execute(String statement) throws SQLException {
    try (Sql sql = outsider()) {
      sql.transaction(() -> sql.update(statement));
    }
  }

  long number(String query) throws SQLException {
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
}
