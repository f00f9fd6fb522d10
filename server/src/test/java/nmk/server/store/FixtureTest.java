package nmk.server.store;

import static nmk.server.store.Samples.ANN;
import static nmk.server.store.Samples.BOB;
import static nmk.server.store.Samples.ENDED;
import static nmk.server.store.Samples.ORIGIN;
import static nmk.server.store.Samples.PRIVATE;
import static nmk.server.store.Samples.PUBLIC;
import static nmk.server.store.Samples.finished;
import static nmk.server.store.Samples.move;
import static nmk.server.store.Samples.moves;
import static nmk.server.store.Samples.playing;
import static nmk.server.store.Samples.sitting;
import static nmk.server.store.Samples.write;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import nmk.protocol.message.Cell;
import nmk.protocol.message.Event;
import nmk.protocol.message.Table;
import nmk.protocol.message.TimeControl;
import nmk.server.journal.Entry;
import nmk.server.journal.Register;
import nmk.server.journal.SavedRoom;
import nmk.server.journal.Store;
import nmk.server.journal.TournamentEntry;
import nmk.server.store.sqlite.SqliteFile;
import nmk.server.tournament.Standings;
import nmk.server.tournament.Tournament;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A store of each format that was ever released must open. Never write these files again. */
class FixtureTest {
  static final SavedRoom TIMED =
      new SavedRoom(
          sitting(10, 2, PUBLIC.timed(new TimeControl(300, 3)), ANN, BOB),
          List.of(
              new Entry.Moved(1, new Cell(7, 7), List.of(301_500L, 300_000L)),
              new Entry.Moved(2, new Cell(7, 8), List.of(301_500L, 290_250L))));
  static final SavedRoom WAITING = new SavedRoom(sitting(11, 1, PUBLIC, ANN), List.of());
  static final Entry.Finished EARLIER = finished(playing(10), moves(3), ENDED);
  static final Entry.Finished SECRET = finished(sitting(12, 1, PRIVATE, ANN, BOB));
  static final Entry.Finished LATER = finished(playing(13), moves(20), ENDED + 60);

  @ParameterizedTest
  @ValueSource(ints = {1, 2, 3})
  void aStoreOpensWithAllItsContents(int format, @TempDir Path folder) throws IOException {
    unpack(format, folder);
    try (Store store = Stores.openSqlite(folder, new Stores.Retention(null, 1000), Runnable::run)) {
      assertWhole(store);
      if (format >= 3) {
        assertClub(store);
      }
    }
  }

  static Path unpack(int format, Path folder) throws IOException {
    Path file = Files.createDirectories(folder).resolve(SqliteFile.NAME);
    try (InputStream fixture = FixtureTest.class.getResourceAsStream("format-" + format + ".db")) {
      Files.copy(fixture, file);
    }
    return file;
  }

  static void assertClub(Store store) {
    Register.Account ann = store.register().holderOf("a hash").join().orElseThrow();
    assertThat(store.register().profile(ann).join())
        .isEqualTo(
            new Event.Profile(
                "Ann",
                List.of(new Event.Profile.Rating("15-15-5", 1662.31, 290.32, 1, 3.4)),
                List.of(
                    new Event.Profile.Played("R13", 1, "15-15-5", 1, 1662.31, 1_800_000_000),
                    new Event.Profile.Played(null, 1, "15-15-5", 0.5, null, 1_700_000_000))));
    List<TournamentEntry> log = store.tournaments().read("TA2AA2A", 0).join();
    Tournament tournament = new Tournament((TournamentEntry.Organized) log.getFirst());
    log.stream().skip(1).forEach(tournament::apply);
    assertThat(new Standings(tournament).event("TA2AA2A", null, _ -> false).players())
        .containsExactly(
            new Table.Row(1, "Ann", 0.5, 0.5, 0.25, null, true, null),
            new Table.Row(1, "level 2.5", 0.5, 0.5, 0.25, Table.Absence.REMOVED, null, null));
    List<TournamentEntry> end = List.of(new TournamentEntry.Ended());
    assertThat(store.tournaments().append("TA2AA2A", 8, end).join()).isFalse();
    assertThat(store.tournaments().append("TA2AA2A", 9, end).join()).isTrue();
  }

  static void assertWhole(Store store) {
    assertThat(store.load())
        .isEqualTo(
            new Store.Contents(
                "d24c92eb-07a2-4bcd-b0a0-86207d6a21d6", 14, List.of(TIMED, WAITING)));
    assertThat(store.history(null).join())
        .isEqualTo(new Event.Games(List.of(LATER.listing(), EARLIER.listing()), null));
    for (Entry.Finished game : List.of(EARLIER, SECRET, LATER)) {
      assertThat(store.game(game.listing().room(), null).join()).contains(game.game());
    }
    assertThat(store.isFullFor(ORIGIN)).isTrue();
    write(store, "R10", move(3));
  }
}
