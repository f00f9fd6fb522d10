package nmk.server.room;

import static java.util.Objects.requireNonNullElse;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import nmk.protocol.message.ErrorCode;
import nmk.protocol.message.Event;
import nmk.protocol.message.Play;
import nmk.protocol.message.Printable;
import nmk.protocol.message.Request;
import nmk.protocol.message.RoomCodes;
import nmk.protocol.message.Seats;
import nmk.protocol.message.Settings;
import nmk.protocol.message.Settings.Against;
import nmk.protocol.message.Setup;
import nmk.protocol.message.Stats;
import nmk.server.game.Game;
import nmk.server.room.Sitting.Occupant;
import org.jspecify.annotations.Nullable;

/** All rooms of a server, and the way into them. */
public final class Lobby {
  static final String CANNOT_WRITE = "The server cannot save anything just now. Try again soon.";

  private final Services services;
  private final int maxRooms;
  private final Map<String, Room> rooms = new HashMap<>();
  private final Directory directory = new Directory();
  private long nextSerial;
  private Runnable onChange = () -> {};

  public Lobby(Services services, int maxRooms) {
    this.services = services;
    this.maxRooms = maxRooms;
    // So that two servers seldom give out the same codes.
    this.nextSerial = services.random().nextInt(100_000);
  }

  public Session connect(Peer peer) {
    return new Session(this, peer);
  }

  /** Runs {@code action} as soon as no player is connected. */
  public void whenDeserted(Runnable action) {
    onChange =
        () -> {
          if (rooms.isEmpty()) {
            action.run();
          }
        };
    onChange.run();
  }

  Event.Rooms list(@Nullable Long after) {
    return directory.page(after);
  }

  void admit(Call call) {
    if (call.request() instanceof Request.Join join) {
      join(call, join);
    } else {
      create(call, (Request.Create) call.request());
    }
  }

  private void join(Call call, Request.Join join) {
    String code = join.room();
    Room room = code == null ? directory.oldestOpen() : rooms.get(code.toUpperCase(Locale.ROOT));
    if (room != null) {
      room.submit(call);
    } else if (code == null) {
      Settings settings = Settings.DEFAULT.against(Against.HUMAN, Settings.DEFAULT.level());
      create(call, new Request.Create(new Setup.Nmk(null), settings, join.name(), null));
    } else {
      call.refuse(
          ErrorCode.NO_SUCH_ROOM,
          "There is no room " + Printable.quote(code) + " here. Check the code with its host.");
    }
  }

  private void create(Call call, Request.Create create) {
    if (rooms.size() >= maxRooms) {
      call.refuse(ErrorCode.SERVER_FULL, "The server has no space for another room. Try later.");
      return;
    }
    Settings settings = create.settings();
    long deal = deal(services, settings, 0);
    List<Play> opening = requireNonNullElse(create.moves(), List.of());
    Game game;
    try {
      game = services.rulebook().start(create.setup(), settings.first(), deal);
    } catch (IllegalArgumentException e) {
      call.refuse(ErrorCode.BAD_REQUEST, e.getMessage() + ".");
      return;
    }
    Optional<String> objection = objection(game, opening);
    if (objection.isPresent()) {
      call.refuse(ErrorCode.ILLEGAL_MOVE, objection.get());
      return;
    }
    long serial = nextSerial++;
    String code = settings.hidden() ? RoomCodes.secret(services.random()) : RoomCodes.of(serial);
    Sitting sitting =
        new Sitting(
            code, serial, "", game.setup(), settings, 1, deal, occupants(create), Stats.NONE, null);
    open(call, sitting, opening);
  }

  private void open(Call call, Sitting sitting, List<Play> opening) {
    List<Entry> entries = new ArrayList<>(List.of(new Entry.Began(sitting)));
    opening.forEach(play -> entries.add(new Entry.Moved(entries.size(), play, null)));
    Consumer<Boolean> done =
        written -> {
          if (!written) {
            call.refuse(ErrorCode.UNAVAILABLE, CANNOT_WRITE);
            return;
          }
          Table table = new Table(services.rulebook(), new SavedRoom(sitting, List.of()));
          entries.subList(1, entries.size()).forEach(table::apply);
          Room room = new Room(this, services, table);
          rooms.put(sitting.code(), room);
          room.open(call);
        };
    services.journal().write(sitting.code(), entries, done);
  }

  private static Optional<String> objection(Game game, List<Play> opening) {
    for (Play play : opening) {
      Optional<String> objection = game.objection(play);
      if (objection.isPresent()) {
        return Optional.of("Move " + (game.ply() + 1) + " of the opening: " + objection.get());
      }
      game.play(play);
      if (game.result() != null) {
        return Optional.of("Move " + game.ply() + " of the opening ends the game. Stop before it.");
      }
    }
    return Optional.empty();
  }

  private static List<Occupant> occupants(Request.Create create) {
    Occupant creator = new Occupant(requireNonNullElse(create.name(), Seats.name(1)), "");
    return switch (create.settings().opponent()) {
      case HUMAN -> List.of(creator);
      case COMPUTER -> List.of(creator, new Occupant(Seats.COMPUTER, null));
      case SELF -> List.of(creator, new Occupant(Seats.name(2), null));
    };
  }

  static long deal(Services services, Settings settings, int gamesBefore) {
    return settings.seed() == null ? services.random().nextLong() : settings.seed() + gamesBefore;
  }

  /** Somebody has come into the room or gone from it. */
  void changed(Room room) {
    directory.update(room);
    if (room.sitting().isDeserted()) {
      rooms.remove(room.sitting().code());
    }
    onChange.run();
  }
}
