package nmk.server.room;

import java.time.Duration;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import nmk.protocol.json.Codec;
import nmk.protocol.json.Notice;
import nmk.protocol.message.ErrorCode;
import nmk.protocol.message.Event;
import nmk.protocol.message.Event.Refused;
import nmk.protocol.message.Request;
import nmk.protocol.message.RoomCodes;
import nmk.server.journal.Cluster;
import nmk.server.journal.SavedRoom;
import nmk.server.journal.Sitting;
import nmk.server.journal.Store;
import org.jspecify.annotations.Nullable;

/** All rooms of a server, and the way into them. */
public final class Lobby {
  /** How often {@link #tick} is to be called. */
  public static final Duration TICK = GameTime.TICK;

  public static final Refused FULL =
      new Refused(ErrorCode.SERVER_FULL, "The server has too many connections. Try later.");

  private static final int TICKS_A_SWEEP = 1200;

  /** Clocks that have stood still for less than this look right to a person. */
  private static final long UNNOTICED_MILLIS = 250;

  /** To tell all rooms at once would itself hold up the server. */
  private static final int ROOMS_TOLD_A_TICK = 100;

  private static final long LONG_AGO = Long.MIN_VALUE / 2;

  final Census census;
  final Guesses guesses;
  private final Hall hall;
  private final Event.Welcome welcome;
  private final Opener opener;
  private final Librarian librarian;
  private final Reception reception;
  private final Map<String, Room> rooms = new HashMap<>();
  private final Set<Room> attended = new HashSet<>();
  private final Directory directory = new Directory();

  private @Nullable Router router;
  private final Set<Room> withWrongClocks = new LinkedHashSet<>();
  private final Set<String> setAside = new HashSet<>();
  private long uncountedWhenTold;
  private long ticks;
  private Runnable whenUnattended = () -> {};

  /** Sets up again the rooms that the store holds. */
  public Lobby(Services services, Limits limits, Store.Contents contents) {
    hall = Hall.of(services, limits);
    census = new Census(hall);
    guesses = new Guesses(hall);
    welcome = new Event.Welcome(Codec.VERSION, "type help, or send JSON", contents.identity());
    opener = new Opener(this, contents.nextSerial());
    librarian = new Librarian(this, directory);
    reception = new Reception(this, opener, directory);
    contents.openRooms().forEach(this::restore);
  }

  /** Makes one lobby of this and those of the other servers, if the store is shared with any. */
  public void reachOut(Supplier<Links> links) {
    Cluster cluster = hall.services().store().cluster();
    if (cluster != null) {
      router = new Router(this, cluster, links.get());
      cluster.join(router);
      rooms.values().forEach(this::changed);
      router.tick();
    }
  }

  /** Welcomes the peer, or dismisses it if the server is full. */
  public Optional<Session> connect(Peer peer, String address) {
    Optional<Origin> origin = census.admit(address);
    if (origin.isEmpty()) {
      peer.dismiss(FULL);
      return Optional.empty();
    }
    peer.send(new Notice(welcome, null));
    return Optional.of(new Session(this, peer, origin.get()));
  }

  /** Counts a connection against the caps, if they allow it. Returns what gives the place back. */
  public Optional<Runnable> reserve(String address) {
    return census.admit(address).map(origin -> () -> census.release(origin));
  }

  /** Lets time pass for the clocks and the absent. */
  public void tick() {
    hall.time().tick(hall.journal().tick());
    if (canTakeMoves()) {
      tellClocks();
    }
    guesses.tick();
    if (router != null) {
      router.tick();
    }
    if (++ticks % TICKS_A_SWEEP == 0) {
      census.forgetIdleAddresses();
    }
  }

  /** While the clocks stood still, those that the clients show have run on. */
  private void tellClocks() {
    long uncounted = hall.time().uncountedMillis();
    if (uncounted - uncountedWhenTold > UNNOTICED_MILLIS) {
      uncountedWhenTold = uncounted;
      attended.forEach(this::tellClocksSoon);
    }
    if (!withWrongClocks.isEmpty()) {
      List<Room> next = withWrongClocks.stream().limit(ROOMS_TOLD_A_TICK).toList();
      next.forEach(withWrongClocks::remove);
      next.forEach(Room::tellClocks);
    }
  }

  void tellClocksSoon(Room room) {
    if (room.sitting().settings().clock() != null) {
      withWrongClocks.add(room);
    }
  }

  /** Runs {@code action} as soon as no player is connected. */
  public void whenUnattended(Runnable action) {
    whenUnattended = action;
    if (attended.isEmpty()) {
      action.run();
    }
  }

  public Readings readings() {
    return hall.readings();
  }

  public boolean canTakeMoves() {
    return hall.time().isRunning();
  }

  Hall hall() {
    return hall;
  }

  @Nullable Router router() {
    return router;
  }

  /** Null if this server does not own it. */
  @Nullable Room room(String code) {
    return rooms.get(RoomCodes.normal(code));
  }

  static boolean isEntrance(Request request) {
    return request instanceof Request.Create
        || request instanceof Request.Join
        || request instanceof Request.Watch
        || request instanceof Request.Resume;
  }

  /** Returns false for a request that is for the sender's room. */
  boolean handle(Call call) {
    Request request = call.request();
    if (request instanceof Request.Create create) {
      opener.create(call, create, () -> {});
    } else if (request instanceof Request.Join join) {
      reception.join(call, join);
    } else if (request instanceof Request.Watch watch) {
      reception.enter(call, watch.room());
    } else if (request instanceof Request.Resume resume) {
      reception.resume(call, resume);
    } else if (request instanceof Request.ListRooms list) {
      librarian.list(call, list.after());
    } else if (request instanceof Request.History history) {
      librarian.history(call, history.after());
    } else if (request instanceof Request.GetRecord record) {
      librarian.record(call, record);
    } else if (request instanceof Request.Relay relay) {
      admitRelay(call, relay);
    } else {
      return false;
    }
    return true;
  }

  private void admitRelay(Call call, Request.Relay relay) {
    if (router != null && router.isKey(relay.key())) {
      Long epoch = relay.epoch();
      call.from().standInFor(relay.from(), epoch == null ? null : router.watch(epoch));
      call.answer(new Event.Pong());
    } else {
      call.refuse(ErrorCode.NOT_ALLOWED, "Only another server on the same database may relay.");
    }
  }

  /** A room that the rules cannot follow must not keep the others closed. */
  void restore(SavedRoom saved) {
    Sitting sitting = saved.sitting();
    Table table;
    try {
      table = new Table(hall.services().rulebook(), saved);
    } catch (Table.IllegalMoveException e) {
      RoomLog.setAside(sitting, e.ply, String.valueOf(e.getMessage()));
      setAside.add(sitting.code());
      return;
    }
    Heap.Claim claim = census.countRoom(sitting.origin(), sitting.setup());
    claim.settle(table.ply());
    Room room = new Room(this, table, claim, LONG_AGO);
    rooms.put(sitting.code(), room);
    room.inTurn(() -> changed(room));
  }

  boolean isSetAside(String code) {
    return setAside.contains(RoomCodes.normal(code));
  }

  Room add(Table table, Heap.Claim claim) {
    Room room = new Room(this, table, claim, hall.time().now());
    rooms.put(table.sitting().code(), room);
    return room;
  }

  /** Its clients come back, and find it with its next owner. */
  void giveUp(String code) {
    Room room = rooms.remove(code);
    if (room != null) {
      release(room);
      directory.remove(room);
      room.abandon();
      attend(room);
    }
  }

  /** Somebody has come into the room or gone from it. */
  void changed(Room room) {
    directory.update(room);
    if (room.sitting().isDeserted()) {
      if (rooms.remove(room.sitting().code(), room)) {
        release(room);
      }
    } else {
      DroppedRooms dropped = room.claim.origin.dropped;
      if (room.audience.hasPlayer()) {
        dropped.remove(room.sitting().serial());
      } else {
        dropped.add(room.sitting().serial(), room.ageMillis(), room::expire);
      }
      if (router != null) {
        router.cluster.notePresence(room.sitting().code(), room.seating.absentSeats());
      }
    }
    attend(room);
  }

  private void release(Room room) {
    census.release(room.claim);
    room.claim.origin.dropped.remove(room.sitting().serial());
  }

  private void attend(Room room) {
    if (room.audience.hasPlayer()) {
      attended.add(room);
    } else if (attended.remove(room) && attended.isEmpty()) {
      whenUnattended.run();
    }
  }
}
