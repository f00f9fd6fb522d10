package nmk.server.store;

import static nmk.server.store.Samples.archive;
import static nmk.server.store.Samples.finished;
import static nmk.server.store.Samples.playing;
import static nmk.server.store.Samples.send;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.IntStream;
import nmk.server.journal.Entry;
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
  void longGamesCountByTheirMoves() {
    List<Entry.Moved> moves = Samples.moves(9800);
    archive(
        store, IntStream.range(0, 200).mapToObj(i -> finished(playing(i), moves, Samples.ENDED)));
    assertThat(store.game("R150", 1).join()).isEmpty();
    assertThat(store.game("R180", 1).join().orElseThrow().moves()).isEqualTo(moves);
  }

  @Test
  void gamesOfThreeTriosCountByTheirCards() {
    archive(store, IntStream.range(0, 60).mapToObj(i -> finished(Samples.manyCards(i))));
    assertThat(store.game("R20", 1).join()).isEmpty();
    assertThat(store.game("R40", 1).join()).isPresent();
  }

  @Test
  void theOldestGamesMakeWay() {
    archive(store, IntStream.range(0, 8000).mapToObj(i -> finished(playing(i))));
    assertThat(store.game("R0", 1).join()).isEmpty();
    assertThat(store.game("R6000", 1).join()).isPresent();
  }
}
