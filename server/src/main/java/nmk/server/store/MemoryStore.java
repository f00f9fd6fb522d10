package nmk.server.store;

import static java.util.Comparator.comparing;
import static java.util.Objects.requireNonNullElse;
import static java.util.concurrent.CompletableFuture.completedFuture;

import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import nmk.protocol.message.Card;
import nmk.protocol.message.Event;
import nmk.protocol.message.Setup;
import nmk.server.journal.Entry;
import nmk.server.journal.Moves;
import nmk.server.journal.Register;
import nmk.server.journal.SavedRoom;
import nmk.server.journal.Store;
import nmk.server.journal.TournamentLog;
import nmk.server.store.archive.HistoryRow;
import nmk.server.store.club.PlayersTable;
import nmk.server.store.club.Results;
import nmk.server.store.club.TournamentsTable;
import nmk.server.store.sqlite.MemoryDatabase;
import org.jspecify.annotations.Nullable;

/**
 * Remembers the newest finished games, the players and the tournaments until the server stops. It
 * belongs to the rooms' thread.
 */
public final class MemoryStore implements Store {
  private static final long MAX_BYTES = 5L << 20;

  /** A game's sitting and listing, and its places in the three maps. */
  private static final int GAME_BYTES = 1536;

  /** A card, or a row of a grid, without its characters. */
  private static final int PIECE_BYTES = 80;

  private record Key(String room, int number) {}

  private record Kept(long id, Key key, Entry.Finished finished, long bytes) {}

  private final NavigableMap<Long, Kept> byId = new TreeMap<>();
  private final NavigableMap<Long, Kept> listed = new TreeMap<>();
  private final NavigableMap<Key, Kept> byKey =
      new TreeMap<>(comparing(Key::room).thenComparingInt(Key::number));
  private @Nullable MemoryDatabase club;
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
        keep(new Key(room, finished.game().sitting().game()), finished);
      } else if (entry instanceof Entry.Reopened reopened) {
        forget(new Key(room, reopened.game()));
      }
    }
    done.accept(club == null || club.isEmpty() || noteResults(club, entries));
  }

  private static boolean noteResults(MemoryDatabase club, List<Entry> entries) {
    return !club.write(
            sql -> {
              Results.write(sql, entries.stream());
              return true;
            })
        .isCompletedExceptionally();
  }

  @Override
  public boolean isNew() {
    return club == null || club.isEmpty();
  }

  @Override
  public Register register() {
    return new PlayersTable(club());
  }

  @Override
  public TournamentLog tournaments() {
    // Nothing is pruned here, so no date is needed.
    return new TournamentsTable(club(), () -> 0);
  }

  private MemoryDatabase club() {
    club = club == null ? new MemoryDatabase() : club;
    return club;
  }

  private void keep(Key key, Entry.Finished finished) {
    forget(key);
    Kept kept = new Kept(nextId++, key, finished, heapOf(finished.game()));
    byKey.put(key, kept);
    byId.put(kept.id, kept);
    if (!finished.game().sitting().settings().hidden()) {
      listed.put(kept.id, kept);
    }
    bytes += kept.bytes();
    while (bytes > MAX_BYTES) {
      forget(byId.firstEntry().getValue().key);
    }
  }

  private static long heapOf(SavedRoom game) {
    long moves = game.moves().size();
    long heap = GAME_BYTES + moves * Moves.MOST_BYTES_EACH;
    if (game.sitting().setup() instanceof Setup.Trios trios) {
      // Each move holds the name of its card.
      heap += moves * (PIECE_BYTES + Card.MAX_NAME);
      for (String row : trios.grid()) {
        heap += PIECE_BYTES + row.length();
      }
      for (Card card : requireNonNullElse(trios.cards(), List.<Card>of())) {
        heap += PIECE_BYTES + (long) Character.BYTES * card.name().length();
      }
    }
    return heap;
  }

  private void forget(Key key) {
    Kept kept = byKey.remove(key);
    if (kept != null) {
      byId.remove(kept.id);
      listed.remove(kept.id);
      bytes -= kept.bytes();
    }
  }

  @Override
  public CompletableFuture<Optional<SavedRoom>> game(String room, @Nullable Integer number) {
    Key lowest = new Key(room, requireNonNullElse(number, 1));
    Key highest = new Key(room, requireNonNullElse(number, Integer.MAX_VALUE));
    Map.Entry<Key, Kept> last = byKey.subMap(lowest, true, highest, true).lastEntry();
    return completedFuture(Optional.ofNullable(last).map(kept -> kept.getValue().finished.game()));
  }

  @Override
  public CompletableFuture<Event.Games> history(@Nullable Long after) {
    long below = requireNonNullElse(after, Long.MAX_VALUE);
    return completedFuture(
        HistoryRow.page(
            listed.headMap(below, false).descendingMap().values().stream()
                .limit(HistoryRow.PAGE_AND_ONE)
                .map(kept -> new HistoryRow(kept.id, kept.finished.listing()))
                .toList()));
  }

  @Override
  public boolean isFullFor(String origin) {
    return false;
  }

  @Override
  public void close() {
    if (club != null) {
      club.close();
    }
  }
}
