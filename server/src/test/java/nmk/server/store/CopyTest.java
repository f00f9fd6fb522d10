package nmk.server.store;

import static nmk.server.store.Samples.ORIGIN;
import static nmk.server.store.Samples.archive;
import static nmk.server.store.Samples.finished;
import static nmk.server.store.Samples.playing;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.DriverManager;
import java.time.InstantSource;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import nmk.protocol.message.Event;
import nmk.server.journal.Store;
import nmk.server.store.postgres.Witness;
import nmk.server.store.sql.Sql;
import nmk.server.support.TestDatabase;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CopyTest {
  private static final Stores.Retention SMALL = new Stores.Retention(null, 1000);

  @TempDir Path folder;

  private String place(String name) {
    return folder.resolve(name).toString();
  }

  private Store open(String name) {
    return Stores.openSqlite(folder.resolve(name), SMALL, Runnable::run);
  }

  private static Stores.Copied copy(String from, String to) {
    return Stores.copy(from, to, games -> {});
  }

  @Test
  void aStoreOfAnOlderFormatIsCopiedWholeAndStaysAsItIs() throws IOException {
    Path old = FixtureTest.unpack(1, folder.resolve("old"));
    byte[] before = Files.readAllBytes(old);
    assertThat(copy(place("old"), place("new"))).isEqualTo(new Stores.Copied(2, 3));
    assertThat(old).hasBinaryContent(before);
    try (Store store = open("new")) {
      FixtureTest.assertWhole(store);
    }
  }

  @Test
  @Tag("system")
  void aStoreGoesToPostgresAndBackWhole() throws IOException {
    FixtureTest.unpack(3, folder.resolve("old"));
    String url = new TestDatabase().url;
    copy(place("old"), url);
    copy(url, place("back"));
    assertThatThrownBy(() -> copy(url, url + "&ssl=false"))
        .hasMessageContaining("is in use by a copy");
    try (Store back = open("back");
        Witness server = new Witness(url, "a", SMALL, Runnable::run, InstantSource.system())) {
      FixtureTest.assertWhole(back);
      FixtureTest.assertWhole(server.store);
      FixtureTest.assertClub(back);
      FixtureTest.assertClub(server.store);
      assertThat(server.cluster.serial().join()).isBetween(14L, 15L);
      assertThatThrownBy(() -> copy(url, place("third"))).hasMessageContaining("is in use");
    }
  }

  @Test
  void aDamagedRoomIsCopiedAsSetAside() throws Exception {
    Path old = FixtureTest.unpack(3, folder.resolve("old"));
    try (Sql sql = new Sql(() -> DriverManager.getConnection("jdbc:sqlite:" + old))) {
      sql.transaction(
          () -> sql.update("UPDATE journal SET entries = replace(entries, '[7,8]', '[7,9]')"));
    }
    assertThat(copy(place("old"), place("new"))).isEqualTo(new Stores.Copied(1, 3));
    copy(place("new"), place("third"));
    try (Sql sql =
        new Sql(() -> DriverManager.getConnection("jdbc:sqlite:" + place("third/store.db")))) {
      assertThat(sql.read("SELECT entries FROM set_aside", row -> row.getString(1)))
          .hasSize(3)
          .last()
          .asString()
          .contains("[7,9]");
    }
  }

  @Test
  void manyGamesKeepTheirOrder() {
    Event.Games newest;
    try (Store store = open("old")) {
      archive(store, IntStream.range(0, 2050).mapToObj(i -> finished(playing(i))));
      newest = store.history(null).join();
    }
    assertThat(copy(place("old"), place("new")).games()).isEqualTo(2050);
    try (Store store = open("new")) {
      assertThat(store.history(null).join().games()).isEqualTo(newest.games());
      assertThat(store.isFullFor(ORIGIN)).isTrue();
    }
  }

  @Test
  void nothingIsCopiedFromNowhereOrFromAStoreInUseOrOverGames() throws IOException {
    assertThatThrownBy(() -> copy(place("none"), place("new")))
        .hasMessageContaining("holds no store.db");
    FixtureTest.unpack(1, folder.resolve("old"));
    try (Store used = open("used")) {
      archive(used, Stream.of(finished(playing(1))));
      assertThatThrownBy(() -> copy(place("used"), place("new"))).hasMessageContaining("is in use");
    }
    assertThatThrownBy(() -> copy(place("old"), place("used")))
        .hasMessageContaining("has been played on");
    assertThatThrownBy(() -> copy(place("old"), "postgres://me:sesame@db/nmk"))
        .hasMessageContaining("jdbc:postgresql://")
        .hasMessageNotContaining("sesame");
    assertThat(folder.resolve("none")).doesNotExist();
    assertThat(folder.resolve("new")).doesNotExist();
  }
}
