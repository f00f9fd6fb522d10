package nmk.server.room;

import static java.util.Objects.requireNonNullElse;

import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import nmk.protocol.json.Notice;
import nmk.protocol.message.ErrorCode;
import nmk.protocol.message.Event;
import nmk.protocol.message.Event.Refused;
import nmk.protocol.message.Request;
import nmk.protocol.message.RoomCodes;
import nmk.server.journal.Cluster;
import nmk.server.journal.RankedListing;
import nmk.server.journal.SavedRoom;
import org.jspecify.annotations.Nullable;

/**
 * Answers for lists, and for past and running games. The long part of the work is done off the
 * rooms' thread.
 */
final class Librarian {
  static final Refused CANNOT_READ =
      new Refused(ErrorCode.UNAVAILABLE, "The server cannot read its store. Try later.");

  private static final Refused NO_SUCH_GAME =
      new Refused(
          ErrorCode.NO_SUCH_ROOM, "No such game is kept here. Check the room and the number.");

  private final Lobby lobby;
  private final Directory directory;
  private final Services services;

  Librarian(Lobby lobby, Directory directory) {
    this.lobby = lobby;
    this.directory = directory;
    this.services = lobby.hall().services();
  }

  void list(Call call, @Nullable Long after) {
    long rank = requireNonNullElse(after, -1L);
    Cluster cluster = services.store().cluster();
    if (cluster == null) {
      call.answer(RankedListing.page(directory.places(rank, Event.PAGE + 1)));
    } else {
      deliver(
          call,
          cluster
              .places(rank, Event.PAGE + 1)
              .thenApply(places -> Optional.of(RankedListing.page(places))));
    }
  }

  void history(Call call, @Nullable Long after) {
    call.from()
        .beginReading(
            0, () -> deliver(call, services.store().history(after).thenApply(Optional::of)));
  }

  void record(Call call, Request.GetRecord request) {
    String code =
        request.room() == null ? call.from().roomCode() : RoomCodes.normal(request.room());
    Integer number = request.game();
    if (code == null) {
      call.answer(Room.NOT_IN_ONE);
    } else if (request.room() == null
        || lobby.guesses.mayLookUp(call, code, () -> record(call, request))) {
      Room room = lobby.room(code);
      call.from().beginReading(room == null ? 0 : room.table.ply(), () -> read(call, code, number));
    }
  }

  private void read(Call call, String code, @Nullable Integer number) {
    CompletableFuture<Optional<SavedRoom>> saved =
        openRoom(code)
            .thenCompose(
                open ->
                    open.isPresent() && (number == null || number == open.get().sitting().game())
                        ? CompletableFuture.completedFuture(open)
                        : services.store().game(code, number));
    deliver(
        call,
        saved.thenCompose(found -> call.from().inBackground(() -> found.map(this::recorded))));
  }

  private CompletableFuture<Optional<SavedRoom>> openRoom(String code) {
    Room room = lobby.room(code);
    Cluster cluster = services.store().cluster();
    if (room == null && cluster != null) {
      return cluster.read(code);
    }
    return CompletableFuture.completedFuture(
        Optional.ofNullable(room).map(own -> new SavedRoom(own.sitting(), own.table.moves())));
  }

  private Event recorded(SavedRoom saved) {
    return new Event.Recorded(Table.record(services.rulebook(), saved));
  }

  private void deliver(Call call, CompletableFuture<Optional<Event>> answer) {
    lobby
        .hall()
        .when(
            answer.thenApplyAsync(
                event -> event.map(found -> new Notice(found, call.id()).encoded()),
                services.background()),
            notice -> {
              if (notice.isPresent()) {
                call.from().peer().send(notice.get());
                call.done();
              } else {
                call.missed(NO_SUCH_GAME);
              }
            },
            () -> call.answer(CANNOT_READ));
  }
}
