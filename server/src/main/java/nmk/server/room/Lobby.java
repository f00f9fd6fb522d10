package nmk.server.room;

import java.time.Duration;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import nmk.protocol.json.Codec;
import nmk.protocol.json.Notice;
import nmk.protocol.message.ErrorCode;
import nmk.protocol.message.Event;
import nmk.protocol.message.Event.Refused;
import nmk.protocol.message.Printable;
import nmk.protocol.message.Request;
import nmk.protocol.message.RoomCodes;
import nmk.protocol.message.Seats;
import nmk.protocol.message.Settings;
import nmk.protocol.message.Settings.Against;
import nmk.protocol.message.Setup;
import org.jspecify.annotations.Nullable;

/** All rooms of a server, and the way into them. */
public final class Lobby {
  /** How often {@link #tick} is to be called. */
  public static final Duration TICK = Duration.ofMillis(50);

  static final Refused BAD_TOKEN =
      new Refused(
          ErrorCode.BAD_TOKEN,
          "That token opens no seat in this room. Use the one that came with 'joined'.");

  private static final Refused TOO_MANY_GUESSES =
      new Refused(
          ErrorCode.RATE_LIMITED,
          "Too many wrong codes and tokens came from your address. Wait a moment.");

  private static final int TICKS_A_SWEEP = 1200;

  private final Hall hall;
  private final Event.Welcome welcome;
  private final Opener opener;
  private final Librarian librarian;
  private final Map<String, Room> rooms = new HashMap<>();
  private final Set<Room> attended = new HashSet<>();
  private final Directory directory = new Directory();
  private final Map<String, Origin> origins = new HashMap<>();

  /** Who else asks for any seat while a room for anyone is being written, and so is in no list. */
  private @Nullable CompletableFuture<Call> partner;

  private long ticks;
  private Runnable whenUnattended = () -> {};

  /** Sets up again the rooms that the store holds. */
  public Lobby(Services services, Limits limits, Store.Contents contents) {
    hall = Hall.of(services, limits);
    welcome = new Event.Welcome(Codec.VERSION, "type help, or send JSON", contents.identity());
    opener = new Opener(this, contents.nextSerial());
    librarian = new Librarian(services);
    for (SavedRoom saved : contents.openRooms()) {
      count(saved.sitting(), 1);
      Room room = add(saved);
      room.inTurn(() -> changed(room));
    }
  }

  /** Welcomes the peer, or dismisses it if the server is full. */
  public Optional<Session> connect(Peer peer, String address) {
    if (reserve(address).isEmpty()) {
      peer.dismiss(
          new Refused(ErrorCode.SERVER_FULL, "The server has too many connections. Try later."));
      return Optional.empty();
    }
    peer.send(new Notice(welcome, null));
    return Optional.of(new Session(this, peer, origin(address)));
  }

  /** Counts a connection against the caps, if they allow it. Returns what gives the place back. */
  public Optional<Runnable> reserve(String address) {
    Origin origin = origin(address);
    if (readings().connections >= hall.limits().connections()
        || origin.connections >= hall.limits().connectionsPerAddress()) {
      return Optional.empty();
    }
    readings().connections++;
    origin.connections++;
    return Optional.of(() -> disconnected(origin));
  }

  void disconnected(Origin origin) {
    readings().connections--;
    origin.connections--;
  }

  /** Lets time pass for the clocks and the absent. */
  public void tick() {
    hall.time().tick(hall.journal().tick());
    if (++ticks % TICKS_A_SWEEP == 0) {
      origins.values().removeIf(Origin::canBeForgotten);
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
      join(call, join);
    } else if (request instanceof Request.Watch watch) {
      enter(call, watch.room());
    } else if (request instanceof Request.Resume resume) {
      resume(call, resume);
    } else if (request instanceof Request.ListRooms list) {
      call.answer(directory.page(list.after()));
    } else if (request instanceof Request.History history) {
      librarian.history(call, history.after());
    } else if (request instanceof Request.GetRecord record) {
      record(call, record);
    } else {
      return false;
    }
    return true;
  }

  private void join(Call call, Request.Join join) {
    Room oldest = directory.oldestOpen();
    if (join.room() != null) {
      enter(call, join.room());
    } else if (oldest != null) {
      oldest.submit(call);
    } else if (partner != null) {
      partner.complete(call);
      partner = null;
    } else {
      openForAnyone(call, join);
    }
  }

  private void openForAnyone(Call call, Request.Join join) {
    CompletableFuture<Call> second = new CompletableFuture<>();
    partner = second;
    Settings settings = Settings.DEFAULT.against(Against.HUMAN, Settings.DEFAULT.level());
    opener.create(
        call,
        new Request.Create(Setup.USUAL, settings, join.name(), null),
        () -> {
          if (second.isDone()) {
            handle(second.join());
          } else {
            partner = null;
          }
        });
  }

  private void enter(Call call, String code) {
    Room room = rooms.get(normal(code));
    if (room == null) {
      missed(call, noSuchRoom(code));
    } else if (mayLookUp(call, code)) {
      room.submit(call);
    }
  }

  private void resume(Call call, Request.Resume resume) {
    Room room = rooms.get(normal(resume.room()));
    if (room == null) {
      missed(call, noSuchRoom(resume.room()));
    } else if (Tokens.seatFor(resume.token(), room.sitting()) == Seats.NONE) {
      missed(call, BAD_TOKEN);
    } else {
      room.submit(call);
    }
  }

  private void record(Call call, Request.GetRecord record) {
    Room own = call.from().room();
    String code =
        record.room() != null ? normal(record.room()) : own != null ? own.sitting().code() : null;
    if (code == null) {
      call.answer(Room.NOT_IN_ONE);
    } else if (record.room() == null || mayLookUp(call, code)) {
      Refused missing =
          new Refused(
              ErrorCode.NO_SUCH_ROOM, "No such game is kept here. Check the room and the number.");
      librarian.record(call, code, rooms.get(code), record.game(), () -> missed(call, missing));
    }
  }

  /** An address that has used up its guesses must not learn that a secret code was right. */
  private static boolean mayLookUp(Call call, String code) {
    if (RoomCodes.isSecret(normal(code)) && call.from().origin().guesses.isSpent()) {
      call.answer(TOO_MANY_GUESSES);
      return false;
    }
    return true;
  }

  private static void missed(Call call, Refused refusal) {
    call.answer(call.from().origin().guesses.take() ? refusal : TOO_MANY_GUESSES);
  }

  private static String normal(String code) {
    return code.toUpperCase(Locale.ROOT);
  }

  private static Refused noSuchRoom(String code) {
    return new Refused(
        ErrorCode.NO_SUCH_ROOM,
        "There is no room " + Printable.quote(code) + " here. Check the code with its host.");
  }

  private Origin origin(String address) {
    return origins.computeIfAbsent(address, key -> new Origin(key, hall));
  }

  boolean hasSpaceFor(Origin origin) {
    return readings().rooms < hall.limits().rooms()
        && origin.rooms < hall.limits().roomsPerAddress();
  }

  void count(Sitting sitting, int change) {
    readings().rooms += change;
    origin(sitting.origin()).rooms += change;
  }

  Room add(SavedRoom saved) {
    Room room = new Room(this, saved);
    rooms.put(saved.sitting().code(), room);
    return room;
  }

  /** Somebody has come into the room or gone from it. */
  void changed(Room room) {
    directory.update(room);
    if (room.sitting().isDeserted()) {
      rooms.remove(room.sitting().code());
      count(room.sitting(), -1);
    }
    if (room.audience.hasPlayer()) {
      attended.add(room);
    } else if (attended.remove(room) && attended.isEmpty()) {
      whenUnattended.run();
    }
  }
}
