package nmk.server.room;

import java.time.Duration;
import java.util.HashMap;
import java.util.HashSet;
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
import org.jspecify.annotations.Nullable;

/** All rooms of a server, and the way into them. */
public final class Lobby {
  /** How often {@link #tick} is to be called. */
  public static final Duration TICK = Duration.ofMillis(50);

  public static final Refused FULL =
      new Refused(ErrorCode.SERVER_FULL, "The server has too many connections. Try later.");

  private static final int TICKS_A_SWEEP = 1200;

  final Census census;
  private final Hall hall;
  private final Event.Welcome welcome;
  private final Opener opener;
  private final Librarian librarian;
  private final Reception reception;
  private final Map<String, Room> rooms = new HashMap<>();
  private final Set<Room> attended = new HashSet<>();
  private final Directory directory = new Directory();

  private @Nullable Router router;
  private long ticks;
  private Runnable whenUnattended = () -> {};

  /** Sets up again the rooms that the store holds. */
  public Lobby(Services services, Limits limits, Store.Contents contents) {
    hall = Hall.of(services, limits);
    census = new Census(hall);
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
    boolean stood = !canTakeMoves();
    hall.time().tick(hall.journal().tick());
    if (stood && canTakeMoves()) {
      List.copyOf(attended).forEach(Room::tellClocks);
    }
    if (router != null) {
      router.tick();
    }
    if (++ticks % TICKS_A_SWEEP == 0) {
      census.forgetIdleAddresses();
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
      call.from().standInFor(relay.from());
      call.answer(new Event.Pong());
    } else {
      call.refuse(ErrorCode.NOT_ALLOWED, "Only another server on the same database may relay.");
    }
  }

  void restore(SavedRoom saved) {
    Room room = add(saved);
    census.countRoom(saved.sitting(), 1);
    room.inTurn(() -> changed(room));
  }

  Room add(SavedRoom saved) {
    Room room = new Room(this, saved);
    rooms.put(saved.sitting().code(), room);
    return room;
  }

  /** Its clients come back, and find it with its next owner. */
  void giveUp(String code) {
    Room room = rooms.remove(code);
    if (room != null) {
      census.countRoom(room.sitting(), -1);
      directory.remove(room);
      room.abandon();
      attend(room);
    }
  }

  /** Somebody has come into the room or gone from it. */
  void changed(Room room) {
    directory.update(room);
    if (room.sitting().isDeserted()) {
      rooms.remove(room.sitting().code());
      census.countRoom(room.sitting(), -1);
    } else if (router != null) {
      router.cluster.notePresence(room.sitting().code(), room.seating.absentSeats());
    }
    attend(room);
  }

  private void attend(Room room) {
    if (room.audience.hasPlayer()) {
      attended.add(room);
    } else if (attended.remove(room) && attended.isEmpty()) {
      whenUnattended.run();
    }
  }
}
