package nmk.server.room;

import java.util.ArrayList;
import java.util.List;
import nmk.protocol.message.ErrorCode;
import nmk.protocol.message.Event.Refused;
import nmk.protocol.message.Printable;
import nmk.protocol.message.Request;
import nmk.protocol.message.RoomCodes;
import nmk.protocol.message.Seats;
import nmk.protocol.message.Settings;
import nmk.protocol.message.Setup;
import org.jspecify.annotations.Nullable;

/** Takes a call to the room that it wants to enter, and limits the guessing of codes and tokens. */
final class Reception {
  static final Refused BAD_TOKEN =
      new Refused(
          ErrorCode.BAD_TOKEN,
          "That token opens no seat in this room. Use the one that came with 'joined'.");

  private static final Refused DAMAGED =
      new Refused(
          ErrorCode.NO_SUCH_ROOM,
          "That room is damaged in the server's store, and stays closed. Ask its operator.");

  private final Lobby lobby;
  private final Opener opener;
  private final Directory directory;

  /** While a room for anyone is being written, and so is in no list: the next to ask goes here. */
  private @Nullable List<Call> partner;

  Reception(Lobby lobby, Opener opener, Directory directory) {
    this.lobby = lobby;
    this.opener = opener;
    this.directory = directory;
  }

  void join(Call call, Request.Join join) {
    Router router = lobby.router();
    if (join.room() != null) {
      enter(call, join.room());
    } else if (router == null || call.from().isRelayed()) {
      seatHere(call);
    } else {
      router.seat(call, () -> seatHere(call));
    }
  }

  private void seatHere(Call call) {
    Room oldest = directory.oldestOpen();
    if (oldest != null) {
      oldest.submit(call);
    } else if (partner != null) {
      partner.add(call);
      partner = null;
    } else {
      openForAnyone(call, (Request.Join) call.request());
    }
  }

  private void openForAnyone(Call call, Request.Join join) {
    List<Call> second = new ArrayList<>(1);
    partner = second;
    Settings settings = Settings.DEFAULT.against(Settings.Against.HUMAN, Settings.DEFAULT.level());
    opener.create(
        call,
        new Request.Create(Setup.USUAL, settings, join.name(), null),
        () -> {
          if (second.isEmpty()) {
            partner = null;
          } else {
            seatHere(second.get(0));
          }
        });
  }

  void enter(Call call, String code) {
    if (lobby.guesses.mayLookUp(call, RoomCodes.normal(code), () -> enter(call, code))) {
      Room room = lobby.room(code);
      if (room == null) {
        lookElsewhere(call, code);
      } else {
        room.submit(call);
      }
    }
  }

  void resume(Call call, Request.Resume resume) {
    Room room = lobby.room(resume.room());
    if (room == null) {
      lookElsewhere(call, resume.room());
    } else if (Tokens.seatFor(resume.token(), room.sitting()) == Seats.NONE) {
      call.missed(BAD_TOKEN);
    } else {
      room.submit(call);
    }
  }

  private void lookElsewhere(Call call, String code) {
    Refused none =
        new Refused(
            ErrorCode.NO_SUCH_ROOM,
            "There is no room " + Printable.quote(code) + " here. Check the code with its host.");
    Router router = lobby.router();
    if (lobby.isSetAside(code)) {
      call.missed(DAMAGED);
    } else if (router == null) {
      call.missed(none);
    } else {
      router.enter(call, RoomCodes.normal(code), () -> call.missed(none));
    }
  }
}
