package nmk.server.room;

import static java.util.Objects.requireNonNullElse;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.Consumer;
import java.util.function.LongSupplier;
import java.util.function.Supplier;
import nmk.protocol.message.ErrorCode;
import nmk.protocol.message.Event.Refused;
import nmk.protocol.message.Play;
import nmk.protocol.message.Request;
import nmk.protocol.message.RoomCodes;
import nmk.protocol.message.Seats;
import nmk.protocol.message.Settings;
import nmk.protocol.message.Setup;
import nmk.protocol.message.Stats;
import nmk.server.journal.Cluster;
import nmk.server.journal.Entry;
import nmk.server.journal.SavedRoom;
import nmk.server.journal.Sitting;
import nmk.server.journal.Sitting.Occupant;

/** Checks a request for a new room, and writes the room. */
final class Opener {
  static final Refused DISK_QUOTA =
      new Refused(
          ErrorCode.SERVER_FULL,
          "Games from your address fill their share of the server's disk. Ask its operator.");

  private static final Refused NO_SPACE =
      new Refused(ErrorCode.SERVER_FULL, "The server has no space for another room. Try later.");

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
    Consumer<Refused> refuse =
        refusal -> {
          call.answer(refusal);
          afterwards.run();
        };
    Origin origin = call.from().origin();
    if (hall.services().store().isFullFor(origin.address)) {
      refuse.accept(DISK_QUOTA);
      return;
    }
    if (!lobby.census.hasSpaceForARoom(origin)) {
      refuse.accept(NO_SPACE);
      return;
    }
    Setup setup = hall.services().rulebook().complete(create.setup());
    List<Play> opening = requireNonNullElse(create.moves(), List.of());
    // Counted at once, or many creates during one write would all fit under the cap.
    Heap.Claim claim = lobby.census.countRoom(origin.address, setup);
    Consumer<Refused> giveUp =
        refusal -> {
          lobby.census.release(claim);
          refuse.accept(refusal);
        };
    if (!claim.cover(opening.size())) {
      giveUp.accept(Heap.FULL);
      return;
    }
    String token = Tokens.make(hall.services().random());
    Sitting sitting = sitting(create, setup, serials.getAsLong(), origin, token);
    Consumer<Table> write =
        table ->
            write(
                table,
                giveUp,
                () -> {
                  Room room = lobby.add(table, claim);
                  room.inTurn(() -> room.seating.welcome(call, 1, token));
                  call.done();
                  afterwards.run();
                });
    Supplier<Runnable> play = () -> playOpening(sitting, opening, write, giveUp);
    if (opening.size() > Session.SHORT_OPENING) {
      hall.when(
          call.from().inBackground(play),
          Runnable::run,
          () -> giveUp.accept(WatchedJournal.CANNOT_WRITE));
    } else {
      play.get().run();
    }
  }

  private Sitting sitting(
      Request.Create create, Setup setup, long serial, Origin origin, String token) {
    Settings settings = create.settings();
    Random random = hall.services().random();
    return new Sitting(
        settings.hidden() ? RoomCodes.secret(random) : RoomCodes.of(serial),
        serial,
        origin.address,
        setup,
        settings,
        1,
        hall.deal(settings, 0),
        occupants(create, token),
        Stats.NONE,
        null);
  }

  /** On any thread. Returns what to do next, on the rooms'. */
  private Runnable playOpening(
      Sitting sitting, List<Play> opening, Consumer<Table> write, Consumer<Refused> giveUp) {
    List<Long> clocks = Table.startingClocks(sitting.settings());
    List<Entry.Moved> moves = new ArrayList<>();
    opening.forEach(play -> moves.add(new Entry.Moved(moves.size() + 1, play, clocks)));
    try {
      Table table = new Table(hall.services().rulebook(), new SavedRoom(sitting, moves));
      return () -> write.accept(table);
    } catch (Table.IllegalMoveException e) {
      String why = "Move " + e.ply + " of the opening: " + e.getMessage();
      return () -> giveUp.accept(new Refused(ErrorCode.ILLEGAL_MOVE, why));
    }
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

  private void write(Table table, Consumer<Refused> giveUp, Runnable opened) {
    Sitting sitting = table.sitting();
    hall.journal()
        .write(
            sitting.code(),
            new SavedRoom(sitting, table.moves()).entries(),
            written -> {
              if (written) {
                RoomLog.opened(sitting);
                opened.run();
              } else {
                giveUp.accept(WatchedJournal.CANNOT_WRITE);
              }
            });
  }
}
