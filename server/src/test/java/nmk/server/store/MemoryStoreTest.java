package nmk.server.store;

import static nmk.server.store.Samples.archive;
import static nmk.server.store.Samples.finished;
import static nmk.server.store.Samples.playing;
import static nmk.server.store.Samples.send;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayDeque;
import java.util.List;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import nmk.server.journal.Entry;
import nmk.server.journal.SavedRoom;
import nmk.server.journal.Store;
import org.junit.jupiter.api.Test;

class MemoryStoreTest extends StoreContract {
  @Override
  protected Store open() {
    return new MemoryStore();
  }

  @Test
  void aWriteIsAnsweredAtOnce() {
    assertThat(send(store, "R1", new Entry.Began(playing(1)))).isCompletedWithValue(true);
  }

  @Test
  void aLongGameIsPackedAndUnpackedOffTheCallersThreadAndCanBeReadMeanwhile() {
    Queue<Runnable> background = new ArrayDeque<>();
    store = new MemoryStore(background::add);
    Entry.Finished game = finished(playing(1), Samples.moves(9800), Samples.ENDED);
    archive(store, Stream.of(game));
    assertThat(store.game("R1", 1)).isCompletedWithValue(Optional.of(game.game()));
    background.remove().run();
    CompletableFuture<Optional<SavedRoom>> unpacked = store.game("R1", 1);
    assertThat(unpacked).isNotDone();
    background.remove().run();
    assertThat(unpacked).isCompletedWithValue(Optional.of(game.game()));
  }

  @Test
  void gamesThatWaitToBePackedMakeWayToo() {
    Queue<Runnable> background = new ArrayDeque<>();
    store = new MemoryStore(background::add);
    List<Entry.Moved> moves = Samples.moves(9800);
    archive(
        store, IntStream.range(0, 200).mapToObj(i -> finished(playing(i), moves, Samples.ENDED)));
    background.remove().run();
    assertThat(store.game("R0", 1).join()).isEmpty();
    assertThat(store.history(null).join().games()).hasSizeBetween(10, 60);
  }

  @Test
  void theOldestGamesMakeWay() {
    archive(store, IntStream.range(0, 8000).mapToObj(i -> finished(playing(i))));
    assertThat(store.game("R0", 1).join()).isEmpty();
    assertThat(store.game("R6000", 1).join()).isPresent();
  }
}
