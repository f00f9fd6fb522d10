package nmk.server.lobby;

import java.util.LinkedHashSet;
import java.util.Optional;
import java.util.Set;
import nmk.protocol.message.ErrorCode;
import nmk.protocol.message.Event.Refused;
import nmk.protocol.message.Printable;
import nmk.protocol.message.Request;
import nmk.protocol.message.RoomCodes;
import nmk.protocol.message.Seats;
import nmk.protocol.message.Settings;
import nmk.protocol.message.Setup;
import nmk.server.room.Call;
import nmk.server.room.Room;
import nmk.server.room.rules.Tokens;
import org.jspecify.annotations.Nullable;

/** Takes a call to the room that it wants to enter. */
final class Entrances {
  private static final Refused DAMAGED =
      new Refused(
          ErrorCode.NO_SUCH_ROOM,
          "That room is damaged in the server's store, and stays closed. Ask its operator.");

  /**
   * A room for anyone that is being written, and so is in no list yet. It has space for one more.
   */
  private static final class NewRoom {
    final Setup setup;
    @Nullable Runnable partner;

    NewRoom(Setup setup) {
      this.setup = setup;
    }
  }

  private final Rooms rooms;
  private final RoomFinder finder;
  private final Opener opener;
  private final Records records;
  private final Set<NewRoom> beingOpened = new LinkedHashSet<>();

  Entrances(Rooms rooms, RoomFinder finder, Opener opener, Records records) {
    this.rooms = rooms;
    this.finder = finder;
    this.opener = opener;
    this.records = records;
  }

  void join(Session session, Call call, Request.Join join) {
    if (join.room() != null) {
      enter(session, call, join.room());
    } else {
      finder.seat(session, call, join.filter(), () -> seatHere(session, call, join));
    }
  }

  private void seatHere(Session session, Call call, Request.Join join) {
    if (session.isClosed()) {
      return;
    }
    Optional<Room> oldest = rooms.directory.oldestOpen(join.filter());
    if (oldest.isPresent()) {
      submit(session, call, oldest.get());
      return;
    }
    for (NewRoom room : beingOpened) {
      if (join.filter().passes(room.setup)) {
        room.partner = () -> seatHere(session, call, join);
        beingOpened.remove(room);
        return;
      }
    }
    openForAnyone(session, call, join);
  }

  private void openForAnyone(Session session, Call call, Request.Join join) {
    Setup.Nmk usual = (Setup.Nmk) rooms.context().services().rulebook().complete(Setup.USUAL);
    NewRoom room = new NewRoom(join.filter().setup(usual));
    beingOpened.add(room);
    Settings settings = Settings.DEFAULT.against(Settings.Against.HUMAN, Settings.DEFAULT.level());
    opener.create(
        session,
        call,
        new Request.Create(room.setup, settings, join.name(), null),
        () -> {
          beingOpened.remove(room);
          if (room.partner != null) {
            room.partner.run();
          }
        });
  }

  /** For a join or a watch, which need only the code. */
  void enter(Session session, Call call, String typed) {
    String code = RoomCodes.normal(typed);
    Refused none =
        new Refused(
            ErrorCode.NO_SUCH_ROOM,
            "There is no room " + Printable.quote(typed) + " here. Check the code with its host.");
    session
        .limits()
        .lookUp(code, () -> find(session, call, code, () -> call.missed(none)), call::answer);
  }

  /** A right token never waits, since nobody can guess one. */
  void resume(Session session, Call call, Request.Resume resume) {
    String code = RoomCodes.normal(resume.room());
    String hash = Tokens.hash(resume.token());
    Refused lapsed = rooms.lapsedSeat(hash);
    Room room = rooms.find(code);
    Runnable missing = () -> records.tellEnding(session, call, code, hash);
    if (lapsed != null) {
      ErrorCode kind = room == null ? ErrorCode.NO_SUCH_ROOM : ErrorCode.BAD_TOKEN;
      call.answer(new Refused(kind, lapsed.message(), lapsed.ending()));
    } else if (room != null
        && session.limits().origin().hasUsedUpGuesses()
        && Tokens.seatEverFor(hash, room.sitting()) == Seats.NONE) {
      // The way of a wrong code, or a quicker answer would show that this one was right.
      missing.run();
    } else {
      find(session, call, code, missing);
    }
  }

  private void find(Session session, Call call, String code, Runnable missing) {
    Room room = rooms.find(code);
    if (room != null) {
      submit(session, call, room);
    } else if (rooms.isSetAside(code)) {
      call.missed(DAMAGED);
    } else {
      finder.enter(session, call, code, missing);
    }
  }

  private static void submit(Session session, Call call, Room room) {
    session.enter(room, () -> room.submit(call));
  }
}
