package nmk.server.room;

import static java.util.Objects.requireNonNullElse;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.function.Consumer;
import java.util.function.LongSupplier;
import nmk.protocol.message.ErrorCode;
import nmk.protocol.message.Event.Refused;
import nmk.protocol.message.Play;
import nmk.protocol.message.Request;
import nmk.protocol.message.RoomCodes;
import nmk.protocol.message.Seats;
import nmk.protocol.message.Settings;
import nmk.protocol.message.Setup;
import nmk.protocol.message.Stats;
import nmk.server.game.Game;
import nmk.server.room.Sitting.Occupant;

/** Checks a request for a new room, and writes the room. */
final class Opener {
  static final Refused DISK_QUOTA =
      new Refused(
          ErrorCode.SERVER_FULL,
          "Games from your address fill their share of the server's disk. Ask its operator.");

  private final Lobby lobby;
  private final Hall hall;
  private long nextSerial;

  Opener(Lobby lobby, long nextSerial) {
    this.lobby = lobby;
    this.hall = lobby.hall();
    // A random start, so that two servers seldom give out the same codes.
    this.nextSerial = nextSerial > 0 ? nextSerial : hall.services().random().nextInt(100_000);
  }

  /** {@code afterwards} runs once the call is answered, with a room or with a refusal. */
  void create(Call call, Request.Create create, Runnable afterwards) {
    Cluster cluster = hall.services().store().cluster();
    if (cluster == null) {
      open(call, create, () -> nextSerial++, afterwards);
      return;
    }
    hall.when(
        cluster.serial(),
        serial -> open(call, create, () -> serial, afterwards),
        () -> {
          call.answer(WatchedJournal.CANNOT_WRITE);
          afterwards.run();
        });
  }

  private void open(Call call, Request.Create create, LongSupplier serials, Runnable afterwards) {
    String token = Tokens.make(hall.services().random());
    plan(call, create, serials, token)
        .ifPresentOrElse(saved -> write(call, saved, token, afterwards), afterwards);
  }

  /** Empty if the call has been refused. */
  private Optional<SavedRoom> plan(
      Call call, Request.Create create, LongSupplier serials, String token) {
    Origin origin = call.from().origin();
    if (!lobby.census.hasSpaceForARoom(origin)) {
      call.refuse(ErrorCode.SERVER_FULL, "The server has no space for another room. Try later.");
      return Optional.empty();
    }
    if (hall.services().store().isFullFor(origin.address)) {
      call.answer(DISK_QUOTA);
      return Optional.empty();
    }
    Settings settings = create.settings();
    long deal = hall.deal(settings, 0);
    Setup setup = hall.services().rulebook().complete(create.setup());
    Game game = hall.services().rulebook().start(setup, settings.first(), deal);
    List<Entry.Moved> opening = new ArrayList<>();
    for (Play play : requireNonNullElse(create.moves(), List.<Play>of())) {
      Optional<String> objection = playOpening(game, play);
      if (objection.isPresent()) {
        call.refuse(
            ErrorCode.ILLEGAL_MOVE,
            "Move " + (opening.size() + 1) + " of the opening: " + objection.get());
        return Optional.empty();
      }
      opening.add(new Entry.Moved(game.ply(), play, Table.startingClocks(settings)));
    }
    long serial = serials.getAsLong();
    Random random = hall.services().random();
    String code = settings.hidden() ? RoomCodes.secret(random) : RoomCodes.of(serial);
    Sitting sitting =
        new Sitting(
            code,
            serial,
            origin.address,
            setup,
            settings,
            1,
            deal,
            occupants(create, token),
            Stats.NONE,
            null);
    return Optional.of(new SavedRoom(sitting, opening));
  }

  private static Optional<String> playOpening(Game game, Play play) {
    Optional<String> objection = game.objection(play);
    if (objection.isPresent()) {
      return objection;
    }
    game.play(play);
    return Optional.ofNullable(game.result()).map(result -> "It ends the game. Stop before it.");
  }

  private static List<Occupant> occupants(Request.Create create, String token) {
    Occupant creator =
        new Occupant(requireNonNullElse(create.name(), Seats.name(1)), Tokens.hash(token));
    return switch (create.settings().opponent()) {
      case HUMAN -> List.of(creator);
      case COMPUTER -> List.of(creator, new Occupant(Seats.COMPUTER, null));
      case SELF -> List.of(creator, new Occupant(Seats.name(2), null));
    };
  }

  private void write(Call call, SavedRoom saved, String token, Runnable afterwards) {
    Sitting sitting = saved.sitting();

    // Counted at once, or many creates during one write would all fit under the cap.
    lobby.census.countRoom(sitting, 1);
    Consumer<Boolean> done =
        written -> {
          if (!written) {
            lobby.census.countRoom(sitting, -1);
            call.answer(WatchedJournal.CANNOT_WRITE);
            return;
          }
          RoomLog.opened(sitting);
          Room room = lobby.add(saved);
          room.inTurn(() -> room.seating.welcome(call, 1, token));
          call.done();
        };
    hall.journal()
        .write(sitting.code(), saved.entries(), done.andThen(written -> afterwards.run()));
  }
}
