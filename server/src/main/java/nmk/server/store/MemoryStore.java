package nmk.server.store;

import static java.util.Comparator.comparingInt;
import static java.util.Comparator.comparingLong;
import static java.util.concurrent.CompletableFuture.completedFuture;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import nmk.protocol.message.Event;
import nmk.server.room.Entry;
import nmk.server.room.SavedRoom;
import nmk.server.room.Sitting;
import nmk.server.room.Store;
import org.jspecify.annotations.Nullable;

/** Remembers the newest finished games until the server stops, and nothing else. */
public final class MemoryStore implements Store {
  private static final long MAX_BYTES = 2L << 20;

  private record Kept(String room, int number, boolean listed, Numbered game) {
    long bytes() {
      return (long) game.packed().length + Numbered.OVERHEAD_BYTES;
    }
  }

  private final Map<String, Kept> oldestFirst = new LinkedHashMap<>();
  private final Packer packer = new Packer();
  private long nextId = 1;
  private long bytes;

  @Override
  public Contents load() {
    return new Contents(UUID.randomUUID().toString(), 0, List.of());
  }

  @Override
  public void write(String room, List<Entry> entries, Consumer<Boolean> done) {
    for (Entry entry : entries) {
      if (entry instanceof Entry.Finished finished) {
        keep(room, finished);
      } else if (entry instanceof Entry.Reopened reopened) {
        forget(key(room, reopened.game()));
      }
    }
    done.accept(true);
  }

  private synchronized void keep(String room, Entry.Finished finished) {
    Sitting sitting = finished.game().sitting();
    Numbered game = new Numbered(nextId++, packer.pack(finished));
    Kept kept = new Kept(room, sitting.game(), !sitting.settings().hidden(), game);
    String key = key(room, sitting.game());
    forget(key);
    oldestFirst.put(key, kept);
    bytes += kept.bytes();
    while (bytes > MAX_BYTES) {
      forget(oldestFirst.keySet().iterator().next());
    }
  }

  private synchronized void forget(String key) {
    Kept kept = oldestFirst.remove(key);
    bytes -= kept == null ? 0 : kept.bytes();
  }

  private static String key(String room, int number) {
    return room + " " + number;
  }

  @Override
  public synchronized CompletableFuture<Optional<SavedRoom>> game(
      String room, @Nullable Integer number) {
    return completedFuture(
        oldestFirst.values().stream()
            .filter(kept -> kept.room.equals(room) && (number == null || kept.number == number))
            .max(comparingInt(Kept::number))
            .map(kept -> Packer.game(kept.game.packed())));
  }

  @Override
  public synchronized CompletableFuture<Event.Games> history(@Nullable Long after) {
    return completedFuture(
        Numbered.page(
            oldestFirst.values().stream()
                .filter(kept -> kept.listed && (after == null || kept.game.id() < after))
                .map(Kept::game)
                .sorted(comparingLong(Numbered::id).reversed())
                .toList()));
  }

  @Override
  public boolean isFullFor(String origin) {
    return false;
  }

  @Override
  public synchronized void close() {
    packer.close();
  }
}
