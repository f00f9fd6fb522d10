package nmk.server.store;

import static nmk.server.store.Samples.ANN;
import static nmk.server.store.Samples.BOB;
import static nmk.server.store.Samples.ENDED;
import static nmk.server.store.Samples.ORIGIN;
import static nmk.server.store.Samples.PRIVATE;
import static nmk.server.store.Samples.PUBLIC;
import static nmk.server.store.Samples.archive;
import static nmk.server.store.Samples.finished;
import static nmk.server.store.Samples.moves;
import static nmk.server.store.Samples.playing;
import static nmk.server.store.Samples.sitting;
import static nmk.server.store.Samples.write;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import nmk.protocol.message.Event;
import nmk.protocol.message.PastGame;
import nmk.server.journal.Entry;
import nmk.server.journal.Store;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

/** What every store does. */
@Timeout(60)
public abstract class StoreContract {
  public Store store;
  public Store.Contents contents;

  protected abstract Store open();

  @BeforeEach
  protected void start() {
    store = open();
    contents = store.load();
  }

  @AfterEach
  void stop() {
    store.close();
  }

  @Test
  void aNewStoreIsEmptyAndCanBeWritten() {
    assertThat(contents.identity()).hasSizeGreaterThan(20);
    assertThat(contents.nextSerial()).isZero();
    assertThat(contents.openRooms()).isEmpty();
    assertThat(store.history(null).join()).isEqualTo(new Event.Games(List.of(), null));
    assertThat(store.game("R1", null).join()).isEmpty();
    assertThat(store.isFullFor(ORIGIN)).isFalse();
    write(store, "");
  }

  @Test
  void aFinishedGameIsFoundByItsNumberOrAsTheLastOfItsRoom() {
    Entry.Finished first = finished(playing(1));
    Entry.Finished second = finished(sitting(1, 2, PUBLIC, ANN, BOB), moves(10_000), ENDED);
    archive(store, Stream.of(first));
    archive(store, Stream.of(second, finished(playing(2))));
    assertThat(store.game("R1", 1).join()).contains(first.game());
    assertThat(store.game("R1", null).join()).contains(second.game());
    assertThat(store.game("R1", 3).join()).isEmpty();
    assertThat(store.game("' OR 1=1 --", null).join()).isEmpty();
    assertThat(store.game("R\0", null).join()).isEmpty();
  }

  @Test
  void aPrivateGameIsFoundByItsCodeButIsNotInTheHistory() {
    Entry.Finished secret = finished(sitting(1, 1, PRIVATE, ANN, BOB));
    Entry.Finished open = finished(playing(2));
    archive(store, Stream.of(secret, open));
    assertThat(store.game("R1", 1).join()).contains(secret.game());
    assertThat(store.history(null).join().games()).containsExactly(open.listing());
  }

  @Test
  void theHistoryIsPagedNewestFirstAndANewGameShiftsNoPage() {
    archive(store, IntStream.range(0, 200).mapToObj(i -> finished(playing(i))));
    Event.Games first = store.history(null).join();
    archive(store, Stream.of(finished(playing(200))));
    Event.Games second = store.history(first.next()).join();
    assertThat(first.games()).hasSize(100);
    assertThat(Stream.concat(first.games().stream(), second.games().stream()).map(PastGame::room))
        .containsExactlyElementsOf(IntStream.range(0, 200).mapToObj(i -> "R" + (199 - i)).toList());
    assertThat(second.next()).isNull();
  }

  @Test
  void aReopenedGameLeavesTheArchiveUntilItEndsAgain() {
    write(store, "R1", new Entry.Began(playing(1)), finished(playing(1)));
    write(store, "R1", new Entry.Reopened(1));
    assertThat(store.game("R1", null).join()).isEmpty();
    assertThat(store.history(null).join().games()).isEmpty();
    Entry.Finished again = finished(playing(1), moves(11), ENDED + 5);
    write(store, "R1", finished(playing(1)));
    write(store, "R1", again);
    assertThat(store.history(null).join().games()).containsExactly(again.listing());
  }
}
