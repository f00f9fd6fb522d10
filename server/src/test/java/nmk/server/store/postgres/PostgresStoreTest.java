package nmk.server.store.postgres;

import static nmk.server.store.Samples.move;
import static nmk.server.store.Samples.moves;
import static nmk.server.store.Samples.playing;
import static nmk.server.store.Samples.send;
import static nmk.server.store.Samples.write;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import java.sql.SQLException;
import java.sql.Statement;
import java.time.InstantSource;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import nmk.server.journal.Entry;
import nmk.server.journal.SavedRoom;
import nmk.server.journal.Store;
import nmk.server.store.DurableStoreContract;
import nmk.server.store.Samples;
import nmk.server.store.sql.Schema;
import nmk.server.store.sql.Sql;
import nmk.server.store.sql.StoreException;
import nmk.server.support.TestDatabase;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@Tag("system")
class PostgresStoreTest extends DurableStoreContract {
  private final TestDatabase database = new TestDatabase();
  private Witness first;

  @Override
  protected Store open() {
    first = new Witness(database.url, "first", retention, roomsThread, InstantSource.fixed(now));
    return first.store;
  }

  @Override
  protected Sql outsider() {
    return database.outsider();
  }

  @Override
  protected long entriesBeyondTheLimit(int rooms, int needed) throws SQLException {
    return number("SELECT count(*) FROM room_log") - (long) RoomsTable.SLACK * rooms - 2L * needed;
  }

  @Override
  protected String logTable() {
    return "room_log";
  }

  /** Moves the database's clock on, as far as the leases can tell. */
  private void letTheLeaseRunOut(String host) throws SQLException {
    execute(
        "UPDATE servers SET since = since - interval '1 minute', expires = now() + interval '1 minute'");
    execute("UPDATE servers SET expires = now() WHERE contact LIKE '%" + host + "%'");
  }

  @Test
  void aServerThatWakesAfterATakeoverCannotForkTheGame() throws Exception {
    write(store, "R1", new Entry.Began(playing(1)), move(1));
    try (Witness second = new Witness(database.url, "second")) {
      second.beat();
      assertThat(second.adopted).isEmpty();
      letTheLeaseRunOut("first");
      second.beat();
      assertThat(second.adopted).containsExactly(new SavedRoom(playing(1), moves(1)));

      assertThat(send(store, "").join()).as("its connection has been ended").isFalse();
      assertThat(send(store, "R1", move(2), Samples.finished(playing(1))).join()).isFalse();
      assertThat(first.lost).containsExactly("R1");
      write(second.store, "R1", move(2), move(3));
      first.beat();
      assertThat(send(store, "R1", move(2)).join()).isFalse();
      assertThat(first.cluster.read("R1").join()).contains(new SavedRoom(playing(1), moves(3)));
      assertThat(first.cluster.find("R1").join().orElseThrow().owner().contact().host())
          .isEqualTo("second");
      assertThat(store.game("R1", null).join()).isEmpty();
    }
    first.beat();
    assertThat(first.adopted).containsExactly(new SavedRoom(playing(1), moves(3)));
  }

  @Test
  void aServerThatFindsItsLeaseGoneGivesUpEveryRoomAndOpensNewOnes() throws Exception {
    write(store, "R1", new Entry.Began(playing(1)));
    execute("DELETE FROM servers");
    first.beat();
    assertThat(first.lost).containsExactly("R1");
    write(store, "R2", new Entry.Began(playing(2)));
    first.beat();
    assertThat(first.adopted).containsExactly(new SavedRoom(playing(1), List.of()));
  }

  @Test
  void aWriteOutOfSequenceIsFencedAndItsRoomReloads() throws Exception {
    write(store, "R1", new Entry.Began(playing(1)));
    write(store, "R2", new Entry.Began(playing(2)));
    execute("UPDATE rooms SET seq = seq + 1 WHERE code = 'R1'");
    CompletableFuture<Boolean> fenced = send(store, "R1", move(1));
    write(store, "R2", move(1));
    assertThat(fenced.join()).isFalse();
    first.beat();
    assertThat(first.lost).containsExactly("R1");
    assertThat(first.adopted).containsExactly(new SavedRoom(playing(1), List.of()));
    write(store, "R1", move(1));
  }

  @Test
  void aPausedServersLocksDoNotHoldUpTheTakeover() throws Exception {
    write(store, "R1", new Entry.Began(playing(1)));
    try (Witness second = new Witness(database.url, "second");
        Sql paused = outsider()) {
      paused.query(
          "SELECT set_config('application_name', session, true) FROM servers ORDER BY epoch LIMIT 1",
          row -> true);
      paused.update("UPDATE rooms SET seq = seq + 1");
      letTheLeaseRunOut("first");
      second.beat();
      assertThat(second.adopted).hasSize(1);
    }
  }

  @Test
  void afterAnOutageNoServerTakesTheOthersForDead() throws Exception {
    write(store, "R1", new Entry.Began(playing(1)));
    try (Witness second = new Witness(database.url, "second")) {
      execute("UPDATE servers SET since = since - interval '1 minute', expires = now()");
      second.beat();
      second.beat();
      first.beat();
      assertThat(second.adopted).isEmpty();
      write(store, "R1", move(1));
    }
  }

  @Test
  void aRoomsLogStaysShortHoweverOftenMovesAreTakenBack() throws Exception {
    write(store, "R1", new Entry.Began(playing(1)), move(1));
    for (int i = 0; i < 2 * RoomsTable.SLACK; i++) {
      write(store, "R1", move(2));
      write(store, "R1", new Entry.Undone(1));
    }
    restart();
    assertThat(entriesBeyondTheLimit(1, 2)).isNotPositive();
    assertThat(contents.openRooms()).containsExactly(new SavedRoom(playing(1), moves(1)));
  }

  @Test
  void aDamagedRoomDoesNotKeepTheOthersClosed() throws Exception {
    write(store, "R1", new Entry.Began(playing(1)));
    write(store, "R2", new Entry.Began(playing(2)));
    execute("UPDATE room_log SET entries = 'began {' WHERE room = 'R1'");
    restart();
    assertThat(contents.openRooms()).containsExactly(new SavedRoom(playing(2), List.of()));
  }

  @Test
  void serversThatStartTogetherOnAnEmptyDatabaseShareOneStore() {
    String url = new TestDatabase().url;
    List<CompletableFuture<Witness>> starting =
        Stream.of("a", "b", "c")
            .map(host ->
                CompletableFuture.supplyAsync(
                    () -> new Witness(url, host), job -> new Thread(job).start()))
            .toList();
    List<Witness> servers = starting.stream().map(CompletableFuture::join).toList();
    assertThat(servers.stream().map(server -> server.store.load().identity()).distinct())
        .hasSize(1);
    assertThat(servers.stream().map(server -> server.cluster.serial().join()))
        .doesNotHaveDuplicates();
    servers.forEach(Witness::close);
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 2, 3})
  void aStoreOfEachFormatKeepsItsIdentityAndTakesRooms(int format) throws SQLException {
    TestDatabase old = new TestDatabase();
    try (Sql sql = old.outsider()) {
      sql.transaction(() -> {
        try (Statement statement = sql.connection().createStatement()) {
          for (int version = 1; version <= format; version++) {
            statement.execute(Schema.script(Postgres.class, version));
          }
        }
        sql.update("INSERT INTO nmk_store VALUES (?, 'old', 0, 0)", format);
      });
    }
    try (Witness server = new Witness(old.url, "upgraded")) {
      assertThat(server.store.load().identity()).isEqualTo("old");
      write(server.store, "R1", new Entry.Began(playing(1)), move(1));
    }
    try (Witness server = new Witness(old.url, "restarted")) {
      assertThat(server.store.load().openRooms())
          .containsExactly(new SavedRoom(playing(1), moves(1)));
    }
  }

  @Test
  void aStoreOfFormatTwoIsMigratedOnlyOnceItsServersHaveStopped() throws SQLException {
    write(store, "R1", new Entry.Began(playing(1)), move(1));
    execute("UPDATE room_log SET entries = regexp_replace(entries, ' [0-9]+$', '', 'gn')");
    execute("DROP TABLE set_aside, players, player_keys, ratings, played");
    execute("DROP TABLE tournaments, tournament_log");
    execute("ALTER TABLE nmk_store DROP COLUMN pruned, DROP COLUMN names");
    execute("UPDATE nmk_store SET version = 2");
    execute("UPDATE servers SET expires = now() + interval '1 minute'");
    assertThatThrownBy(() -> new Witness(database.url, "second"))
        .hasMessageContaining("stop them all");
    restart();
    assertThat(contents.openRooms()).containsExactly(new SavedRoom(playing(1), moves(1)));
  }

  @Test
  void aDatabaseWithoutTlsIsRefusedWithAdviceIfItMustBeVerified() {
    assertThatThrownBy(() -> new Witness(database.url + "&sslmode=verify-full", "a"))
        .hasMessageContainingAll("sslrootcert=FILE", "sslmode=disable");
  }

  @Test
  void aSchemaOfAnotherProgramIsRefused() throws SQLException {
    TestDatabase other = new TestDatabase();
    try (Sql sql = other.outsider()) {
      sql.transaction(() -> sql.update("CREATE TABLE recipes (name TEXT)"));
    }
    assertThatThrownBy(() -> new Witness(other.url, "a"))
        .hasMessageContaining("is not a store of nmk");
    assertThatThrownBy(() -> new Witness(other.url + "_none", "a"))
        .hasMessageContaining("no such schema");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "?password=sesame&user=nmk",
        ";password=sesame",
        "&password=sesame",
        "/x/y?password=sesame"
      })
  void noMessageShowsThePassword(String ending) {
    String url = database.url.substring(0, database.url.indexOf('?')) + ending;
    for (String wrong : List.of(url, url.replace("//", "//nmk:sesame@"))) {
      assertThatThrownBy(() -> new Witness(wrong, "a"))
          .isInstanceOf(StoreException.class)
          .hasMessageContaining("PGPASSWORD")
          .hasMessageNotContaining("sesame");
    }
  }

  @Test
  void longGamesAreAdoptedAFewAtATime() throws Exception {
    try (Witness second = new Witness(database.url, "second")) {
      for (int serial = 1; serial <= 6; serial++) {
        write(
            store,
            "R" + serial,
            new SavedRoom(playing(serial), moves(10_000)).entries().toArray(Entry[]::new));
      }
      store.close();
      assertThat(second.store.load().openRooms()).isEmpty();
      start();
      assertThat(contents.openRooms()).hasSizeBetween(1, 4);
      second.beat();
      await().until(() -> second.adopted.size() == 6 - contents.openRooms().size());
    }
  }
}
