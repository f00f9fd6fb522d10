package nmk.server.store;

import static nmk.server.store.Samples.archive;
import static nmk.server.store.Samples.finished;
import static nmk.server.store.Samples.playing;
import static nmk.server.store.Samples.send;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.IntStream;
import nmk.server.room.Entry;
import nmk.server.room.Store;
import org.junit.jupiter.api.Test;

class MemoryStoreTest extends StoreContract {
  @Override
  Store open() {
    return new MemoryStore();
  }

  @Test
  void aWriteIsAnsweredAtOnce() {
    assertThat(send(store, "R1", new Entry.Began(playing(1)))).isCompletedWithValue(true);
  }

  @Test
  void theOldestGamesMakeWay() {
    archive(store, IntStream.range(0, 8000).mapToObj(i -> finished(playing(i))));
    assertThat(store.game("R0", 1).join()).isEmpty();
    assertThat(store.game("R6000", 1).join()).isPresent();
  }
}
