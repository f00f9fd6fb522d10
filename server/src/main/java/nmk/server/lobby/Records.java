package nmk.server.lobby;

import static java.util.concurrent.CompletableFuture.completedFuture;

import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import nmk.protocol.json.Notice;
import nmk.protocol.message.ErrorCode;
import nmk.protocol.message.Event;
import nmk.protocol.message.Event.Refused;
import nmk.protocol.message.Request;
import nmk.protocol.message.RoomCodes;
import nmk.protocol.message.Seats;
import nmk.server.game.ForbiddenMoveException;
import nmk.server.journal.SavedRoom;
import nmk.server.journal.Sitting;
import nmk.server.room.Call;
import nmk.server.room.Room;
import nmk.server.room.Services;
import nmk.server.room.Stay;
import nmk.server.room.rules.Endings;
import nmk.server.room.rules.RoomViews;
import nmk.server.room.rules.Tokens;
import org.jspecify.annotations.Nullable;

/** Answers from the store, and for whole games. Each is a long job, done off the rooms' thread. */
public final class Records {
  public static final Refused CANNOT_READ =
      new Refused(ErrorCode.UNAVAILABLE, "The server cannot read its store. Try later.");

  private static final Refused NO_SUCH_GAME =
      new Refused(
          ErrorCode.NO_SUCH_ROOM, "No such game is kept here. Check the room and the number.");

  private static final Refused NO_SUCH_SEAT =
      new Refused(
          ErrorCode.NO_SUCH_ROOM,
          "That room is not open, and no game of yours is kept from it. A room that is still waiting expires if its player stays away.");

  // What a job is expected to take. Only its place in the queue depends on it.
  private static final long NANOS_A_READ = 1_000_000;
  static final long NANOS_A_MOVE = 2000;

  private final Rooms rooms;
  private final RoomFinder finder;
  private final Services services;

  Records(Rooms rooms, RoomFinder finder) {
    this.rooms = rooms;
    this.finder = finder;
    this.services = rooms.context().services();
  }

  void history(Session session, Call call, @Nullable Long after) {
    answerWithPage(session, call, () -> services.store().history(after));
  }

  /** Answers with what a read of the store brings. */
  public static void answerWithPage(
      Session session, Call call, Supplier<CompletableFuture<? extends Event>> read) {
    session
        .limits()
        .beginLongJob(NANOS_A_READ, () -> deliver(session, call, read.get(), Optional::of));
  }

  void record(Session session, Call call, Request.GetRecord request) {
    String typed = request.room();
    if (typed == null) {
      session
          .roomCode()
          .ifPresentOrElse(
              code -> record(session, call, code, request.game()),
              () -> call.answer(Stay.NOT_IN_ONE));
    } else {
      String code = RoomCodes.normal(typed);
      session
          .limits()
          .lookUp(code, () -> record(session, call, code, request.game()), call::answer);
    }
  }

  private void record(Session session, Call call, String code, @Nullable Integer number) {
    Room room = rooms.find(code);
    long expected = NANOS_A_READ + (room == null ? 0 : room.state().ply() * NANOS_A_MOVE);
    session
        .limits()
        .beginLongJob(
            expected,
            () -> deliver(session, call, game(code, number), game -> game.map(this::recorded)));
  }

  /** The open room's game if that is the one asked for, and else one from the archive. */
  private CompletableFuture<Optional<SavedRoom>> game(String code, @Nullable Integer number) {
    Room own = rooms.find(code);
    CompletableFuture<Optional<SavedRoom>> open =
        own == null ? finder.read(code) : completedFuture(Optional.of(own.state().saved()));
    return open.thenCompose(room ->
        room.isPresent() && (number == null || number == room.get().sitting().game())
            ? completedFuture(room)
            : services.store().game(code, number));
  }

  private Event recorded(SavedRoom saved) {
    try {
      return new Event.Recorded(RoomViews.record(services.rulebook(), saved));
    } catch (ForbiddenMoveException e) {
      return new Refused(
          ErrorCode.UNAVAILABLE, "That game is damaged in the store, at move " + e.ply() + ".");
    }
  }

  private static <T> void deliver(
      Session session, Call call, CompletableFuture<T> read, Function<T, Optional<Event>> answer) {
    Function<T, Optional<Notice>> encode =
        found -> answer.apply(found).map(event -> new Notice(event, call.id()).encoded());
    session.when(
        read.thenCompose(found -> session.inBackground(() -> encode.apply(found))),
        notice -> {
          if (notice.isPresent()) {
            session.send(notice.get());
            call.done();
          } else {
            call.missed(NO_SUCH_GAME);
          }
        },
        () -> call.answer(CANNOT_READ));
  }

  /** Answers a token for a room that is not open, with how its last game ended. */
  void tellEnding(Session session, Call call, String code, String tokenHash) {
    Consumer<Optional<SavedRoom>> tell =
        game -> {
          Sitting sitting = game.map(SavedRoom::sitting).orElse(null);
          int seat = sitting == null ? Seats.NONE : Tokens.seatEverFor(tokenHash, sitting);
          if (sitting == null || seat == Seats.NONE) {
            call.missed(NO_SUCH_SEAT);
          } else {
            call.answer(Endings.afterAGame(ErrorCode.NO_SUCH_ROOM, sitting, seat));
          }
        };
    session
        .limits()
        .beginLongJob(
            NANOS_A_READ,
            () ->
                session.when(
                    services.store().game(code, null), tell, () -> call.answer(CANNOT_READ)));
  }
}
