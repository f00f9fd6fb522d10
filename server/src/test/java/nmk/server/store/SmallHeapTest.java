package nmk.server.store;

import static nmk.server.store.Samples.longRoom;
import static nmk.server.store.Samples.write;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import nmk.server.journal.Store;
import nmk.server.store.sql.Sql;
import nmk.server.store.sqlite.SqliteFile;
import nmk.server.support.TestDatabase;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** A journal of 30 MB is read by a Java with a heap of 24 MiB. */
@Timeout(180)
class SmallHeapTest {
  private static final int ROOMS = 24;

  @TempDir static Path store;
  @TempDir Path copy;

  /** Three times what the rooms need, and half of it in one row, as format 2 could have it. */
  @BeforeAll
  static void fill() throws SQLException {
    try (Store full = open(store.toString())) {
      for (int i = 0; i < 3 * ROOMS; i++) {
        write(full, "R" + i % ROOMS, longRoom(i % ROOMS));
      }
    }
    try (Sql sql =
        new Sql(
            () -> DriverManager.getConnection("jdbc:sqlite:" + store.resolve(SqliteFile.NAME)))) {
      String half = "id < (SELECT max(id) / 2 FROM journal)";
      sql.transaction(() -> {
        // Format 2 has no headers.
        sql.update("UPDATE journal SET entries = substr(entries, instr(entries, char(10)) + 1)");
        sql.update(
            "UPDATE journal SET entries = (SELECT group_concat(entries, '' ORDER BY id) FROM journal WHERE "
                + half
                + ") WHERE id = 0");
        sql.update("DELETE FROM journal WHERE id > 0 AND " + half);
      });
    }
  }

  private static Store open(String directory) {
    return Stores.openSqlite(Path.of(directory), new Stores.Retention(null, 0), Runnable::run);
  }

  /** Opens one store, or copies it to a second, and prints the number of its rooms. */
  public static void main(String[] names) {
    if (names.length == 2) {
      System.out.println(Stores.copy(names[0], names[1], games -> {}).rooms());
    } else {
      try (Store opened = open(names[0])) {
        System.out.println(opened.load().openRooms().size());
      }
    }
  }

  private static void assertFindsEveryRoom(String... names) throws Exception {
    String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
    List<String> command =
        new ArrayList<>(
            List.of(
                java,
                "-Xmx24m",
                "-XX:+UseSerialGC",
                "-cp",
                System.getProperty("java.class.path"),
                SmallHeapTest.class.getName()));
    command.addAll(List.of(names));
    Process child = new ProcessBuilder(command).redirectErrorStream(true).start();
    assertThat(new String(child.getInputStream().readAllBytes(), StandardCharsets.UTF_8).lines())
        .contains("" + ROOMS);
  }

  @Test
  void itOpens() throws Exception {
    assertFindsEveryRoom(store.toString());
  }

  @Test
  @Tag("system")
  void itGoesToPostgresAndBack() throws Exception {
    String url = new TestDatabase().url;
    assertFindsEveryRoom(store.toString(), url);
    assertFindsEveryRoom(url, copy.toString());
  }
}
