package nmk.server.lobby;

import static java.util.Objects.requireNonNull;

import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;
import nmk.protocol.message.Event;
import nmk.protocol.message.Event.Refused;
import nmk.protocol.message.Setup;
import nmk.server.game.ForbiddenMoveException;
import nmk.server.journal.SavedRoom;
import nmk.server.journal.Sitting;
import nmk.server.limits.Census;
import nmk.server.limits.DroppedRooms;
import nmk.server.limits.Heap;
import nmk.server.room.OperatorLog;
import nmk.server.room.Room;
import nmk.server.room.RoomContext;
import nmk.server.room.RoomOwner;
import nmk.server.room.rules.RoomState;
import nmk.server.room.rules.RoomViews;
import org.jspecify.annotations.Nullable;

/** The rooms that this server owns. */
public final class Rooms implements RoomOwner {
  /** Clocks that have stood still for less than this look right to a person. */
  private static final long UNNOTICED_MILLIS = 250;

  /** To tell all rooms at once would itself hold up the server. */
  private static final int ROOMS_TOLD_A_TICK = 100;

  private static final int LAPSED_SEATS_REMEMBERED = 2000;

  final Directory directory = new Directory();
  private final RoomContext context;
  private final Census census;
  private final Map<String, Room> byCode = new HashMap<>();
  private final Set<Room> attended = new HashSet<>();
  private final Set<Room> withWrongClocks = new LinkedHashSet<>();
  private final Set<String> setAside = new HashSet<>();
  private final Map<String, Refused> lapsedByTokenHash = new LinkedHashMap<>();
  private Consumer<RoomState> whenPresenceChanges = room -> {};
  private Consumer<Sitting> whenClosed = room -> {};
  private Runnable whenUnattended = () -> {};
  private long uncountedWhenTold;

  Rooms(RoomContext context, Census census) {
    this.context = context;
    this.census = census;
  }

  public RoomContext context() {
    return context;
  }

  public @Nullable Room find(String code) {
    return byCode.get(code);
  }

  Stream<Room> all() {
    return byCode.values().stream();
  }

  /** Counts a room against the caps. Its claim is empty so far. */
  Heap.Claim claim(String origin, Setup setup) {
    return census.countRoom(origin, context.services().rulebook().footprint(setup));
  }

  /** On any thread. */
  RoomState replay(SavedRoom saved, long now) throws ForbiddenMoveException {
    return new RoomState(context.services().rulebook(), saved, context.limits().grace(), now);
  }

  Room add(RoomState state, Heap.Claim claim) {
    Room room = new Room(context, this, state, claim);
    byCode.put(state.sitting().code(), room);
    return room;
  }

  /**
   * Opens a room that no client has asked for, with its clocks running, and says if that has
   * worked.
   */
  public void open(Sitting sitting, Consumer<Boolean> opened) {
    SavedRoom saved = new SavedRoom(sitting, List.of());
    context
        .journal()
        .write(
            sitting.code(),
            saved.entries(),
            written -> {
              if (written) {
                restore(saved);
                requireNonNull(find(sitting.code())).state().startClocks(context.time().now());
              }
              opened.accept(written);
            });
  }

  /** On any thread: the game of another server's room, as a spectator would see it. */
  public Optional<Event.State> view(SavedRoom saved, long now) {
    try {
      return Optional.of(RoomViews.state(replay(saved, now), now));
    } catch (ForbiddenMoveException _) {
      return Optional.empty();
    }
  }

  /** The listener hears of each room that has closed, once that is in the store. */
  public void whenClosed(Consumer<Sitting> listener) {
    whenClosed = listener;
  }

  /** For any thread: whether the heap can take the rooms of a server that has died. */
  public boolean canAdopt() {
    return census.canAdopt();
  }

  /** A room that the rules cannot follow must not keep the others closed. */
  public void restore(SavedRoom saved) {
    Sitting sitting = saved.sitting();
    try {
      RoomState state = replay(saved, context.time().now());
      Heap.Claim claim = claim(sitting.origin(), sitting.setup());
      claim.settle(state.ply());
      add(state, claim).restored();
    } catch (ForbiddenMoveException e) {
      OperatorLog.setAside(sitting, e);
      setAside.add(sitting.code());
    }
  }

  boolean isSetAside(String code) {
    return setAside.contains(code);
  }

  /** Its clients come back, and find it with its next owner. */
  public void giveUp(String code) {
    Room room = byCode.get(code);
    if (room != null) {
      room.abandon();
      remove(room);
    }
  }

  private void remove(Room room) {
    if (byCode.remove(room.sitting().code(), room)) {
      census.release(room.claim());
      room.claim().origin.dropped.remove(room.sitting().serial());
      directory.remove(room);
      attend(room);
    }
  }

  @Override
  public void seatsChanged(Sitting sitting) {
    Room room = byCode.get(sitting.code());
    if (room == null) {
      return;
    }
    long serial = sitting.serial();
    DroppedRooms dropped = room.claim().origin.dropped;
    if (room.sitting().isDeserted()) {
      remove(room);
      whenClosed.accept(sitting);
    } else {
      if (room.isAttended() || sitting.tournament() != null) {
        dropped.remove(serial);
      } else {
        dropped.add(serial, room.ageMillis(), room.hasBeenPlayedIn(), room::expireIfEmpty);
      }
      directory.update(room);
      attend(room);
      whenPresenceChanges.accept(room.state());
    }
  }

  private void attend(Room room) {
    if (room.isAttended()) {
      attended.add(room);
    } else if (attended.remove(room) && attended.isEmpty()) {
      whenUnattended.run();
    }
  }

  void whenPresenceChanges(Consumer<RoomState> listener) {
    whenPresenceChanges = listener;
    byCode.values().forEach(room -> listener.accept(room.state()));
  }

  /** Runs {@code action} as soon as no player is connected. */
  void whenUnattended(Runnable action) {
    whenUnattended = action;
    if (attended.isEmpty()) {
      action.run();
    }
  }

  @Override
  public void seatLapsed(String tokenHash, Refused ending) {
    lapsedByTokenHash.put(tokenHash, ending);
    if (lapsedByTokenHash.size() > LAPSED_SEATS_REMEMBERED) {
      lapsedByTokenHash.remove(lapsedByTokenHash.keySet().iterator().next());
    }
  }

  @Nullable Refused lapsedSeat(String tokenHash) {
    return lapsedByTokenHash.get(tokenHash);
  }

  @Override
  public void clocksChanged(Sitting sitting) {
    Room room = byCode.get(sitting.code());
    if (room != null && sitting.settings().clock() != null) {
      withWrongClocks.add(room);
    }
  }

  /** While the clocks stood still, those that the clients show have run on. */
  void tellClocks() {
    long uncounted = context.time().uncountedMillis();
    if (uncounted - uncountedWhenTold > UNNOTICED_MILLIS) {
      uncountedWhenTold = uncounted;
      attended.forEach(room -> clocksChanged(room.sitting()));
    }
    if (!withWrongClocks.isEmpty()) {
      List<Room> next = withWrongClocks.stream().limit(ROOMS_TOLD_A_TICK).toList();
      next.forEach(withWrongClocks::remove);
      next.forEach(Room::tellClocks);
    }
  }
}
