package nmk.server.store.sqlite;

import static nmk.server.store.Samples.finished;
import static nmk.server.store.Samples.move;
import static nmk.server.store.Samples.moves;
import static nmk.server.store.Samples.playing;
import static nmk.server.store.Samples.send;
import static nmk.server.store.Samples.write;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.IntStream;
import nmk.server.journal.Entry;
import nmk.server.journal.SavedRoom;
import nmk.server.journal.Sitting;
import nmk.server.journal.Store;
import nmk.server.store.Stores;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** Fills a real file system, a small tmpfs, which takes root to mount. */
@Tag("system")
@Timeout(60)
class FullDiskTest {
  @TempDir Path disk;

  @Test
  void aFullDiskRefusesWholeWritesUntilThereIsSpaceAgain() throws Exception {
    assumeTrue(run("mount", "-t", "tmpfs", "-o", "size=1m", "tmpfs", disk.toString()) == 0);
    try {
      Path ballast = Files.write(disk.resolve("ballast"), new byte[600_000]);
      int rooms = 0;
      try (Store store = open()) {
        while (play(store, rooms)) {
          rooms++;
        }
        assertThat(rooms).isPositive();
        assertThat(IntStream.range(0, 500).mapToObj(i -> send(store, "").join())).contains(false);
        assertThat(play(store, rooms)).isFalse();
        assertThat(store.game("R0", 1).join()).isPresent();
        assertThat(store.game("R" + rooms, 1).join()).isEmpty();
        Files.delete(ballast);
        write(store, "");
        assertThat(play(store, rooms++)).isTrue();
      }
      try (Store store = open()) {
        assertThat(store.load().openRooms())
            .isEqualTo(
                IntStream.range(0, rooms)
                    .mapToObj(i -> new SavedRoom(playing(i), moves(2)))
                    .toList());
        assertThat(store.game("R" + (rooms - 1), 1).join()).isPresent();
      }
    } finally {
      assertThat(run("umount", disk.toString())).isZero();
    }
  }

  private Store open() {
    return Stores.openSqlite(disk.resolve("store"), new Stores.Retention(null, 0), Runnable::run);
  }

  private static boolean play(Store store, int serial) {
    Sitting sitting = playing(serial);
    return send(
            store, sitting.code(), new Entry.Began(sitting), move(1), move(2), finished(sitting))
        .join();
  }

  private static int run(String... command) throws Exception {
    return new ProcessBuilder(command).start().waitFor();
  }
}
