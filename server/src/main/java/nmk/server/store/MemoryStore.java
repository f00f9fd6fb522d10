package nmk.server.store;

import static java.util.Comparator.comparing;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;
import static java.util.concurrent.CompletableFuture.completedFuture;

import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.function.Consumer;
import nmk.protocol.message.Event;
import nmk.protocol.message.PastGame;
import nmk.server.journal.Entry;
import nmk.server.journal.SavedRoom;
import nmk.server.journal.Store;
import nmk.server.store.archive.GamePacker;
import nmk.server.store.archive.HistoryRow;
import nmk.server.store.entries.WriteCost;
import nmk.server.store.sql.WorkerThread;
import org.jspecify.annotations.Nullable;

/**
 * Remembers the newest finished games until the server stops, and nothing else. It is called on the
 * rooms' thread, so long games are packed and unpacked on another.
 */
public final class MemoryStore implements Store {
  private static final long MAX_BYTES = 2L << 20;

  /** A game's listing, and its places in the three maps. */
  private static final int OVERHEAD_BYTES = 512;

  /** The greatest {@link WriteCost} of a game that is packed and unpacked at once. */
  private static final int SHORT = 256;

  /** What a game counts for each move until it is packed, which bounds how many can wait. */
  private static final int BYTES_PER_MOVE = 4;

  private record Key(String room, int number) {}

  private static final class Kept {
    final long id;
    final Key key;
    final PastGame listing;
    final int weight;
    Entry.@Nullable Finished unpacked;
    byte @Nullable [] packed;

    Kept(long id, Key key, Entry.Finished finished) {
      this.id = id;
      this.key = key;
      this.listing = finished.listing();
      this.weight = WriteCost.of(finished.game());
      this.unpacked = finished;
    }

    long bytes() {
      return OVERHEAD_BYTES + (packed != null ? packed.length : (long) BYTES_PER_MOVE * weight);
    }
  }

  private final NavigableMap<Long, Kept> byId = new TreeMap<>();
  private final NavigableMap<Long, Kept> listed = new TreeMap<>();
  private final NavigableMap<Key, Kept> byKey =
      new TreeMap<>(comparing(Key::room).thenComparingInt(Key::number));
  private final GamePacker packer = new GamePacker();
  private final WorkerThread worker = new WorkerThread("store-packer");
  private final Executor background;
  private long nextId = 1;
  private long bytes;

  public MemoryStore() {
    background = worker::execute;
  }

  MemoryStore(Executor background) {
    this.background = background;
  }

  @Override
  public Contents load() {
    return new Contents(UUID.randomUUID().toString(), 0, List.of());
  }

  @Override
  public void write(String room, List<Entry> entries, Consumer<Boolean> done) {
    for (Entry entry : entries) {
      if (entry instanceof Entry.Finished finished) {
        keep(new Key(room, finished.game().sitting().game()), finished);
      } else if (entry instanceof Entry.Reopened reopened) {
        forget(new Key(room, reopened.game()));
      }
    }
    done.accept(true);
  }

  private synchronized void keep(Key key, Entry.Finished finished) {
    forget(key);
    Kept kept = new Kept(nextId++, key, finished);
    byKey.put(key, kept);
    byId.put(kept.id, kept);
    if (!finished.game().sitting().settings().hidden()) {
      listed.put(kept.id, kept);
    }
    bytes += kept.bytes();
    if (kept.weight <= SHORT) {
      setPacked(kept, packer.pack(finished));
    } else {
      makeSpace();
      background.execute(() -> packLong(kept));
    }
  }

  private void packLong(Kept kept) {
    Entry.Finished finished;
    synchronized (this) {
      finished = kept.unpacked;
    }
    if (finished != null) {
      try (GamePacker own = new GamePacker()) {
        setPacked(kept, own.pack(finished));
      }
    }
  }

  private synchronized void setPacked(Kept kept, byte[] packed) {
    if (byId.containsKey(kept.id)) {
      bytes -= kept.bytes();
      kept.packed = packed;
      kept.unpacked = null;
      bytes += kept.bytes();
      makeSpace();
    }
  }

  private void makeSpace() {
    while (bytes > MAX_BYTES) {
      forget(byId.firstEntry().getValue().key);
    }
  }

  private synchronized void forget(Key key) {
    Kept kept = byKey.remove(key);
    if (kept != null) {
      byId.remove(kept.id);
      listed.remove(kept.id);
      bytes -= kept.bytes();
      kept.unpacked = null;
    }
  }

  @Override
  public synchronized CompletableFuture<Optional<SavedRoom>> game(
      String room, @Nullable Integer number) {
    Key lowest = new Key(room, requireNonNullElse(number, 1));
    Key highest = new Key(room, requireNonNullElse(number, Integer.MAX_VALUE));
    Map.Entry<Key, Kept> last = byKey.subMap(lowest, true, highest, true).lastEntry();
    if (last == null) {
      return completedFuture(Optional.empty());
    }
    Kept kept = last.getValue();
    byte[] packed = kept.packed;
    if (packed == null) {
      return completedFuture(Optional.of(requireNonNull(kept.unpacked).game()));
    }
    return CompletableFuture.supplyAsync(
        () -> Optional.of(GamePacker.game(packed)),
        kept.weight <= SHORT ? Runnable::run : background);
  }

  @Override
  public synchronized CompletableFuture<Event.Games> history(@Nullable Long after) {
    long below = requireNonNullElse(after, Long.MAX_VALUE);
    return completedFuture(
        HistoryRow.page(
            listed.headMap(below, false).descendingMap().values().stream()
                .limit(HistoryRow.PAGE_AND_ONE)
                .map(kept -> new HistoryRow(kept.id, kept.listing))
                .toList()));
  }

  @Override
  public boolean isFullFor(String origin) {
    return false;
  }

  @Override
  public void close() {
    worker.close();
    synchronized (this) {
      packer.close();
    }
  }
}
