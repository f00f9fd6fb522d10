package nmk.server.room;

import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import nmk.protocol.json.Notice;
import nmk.protocol.message.ErrorCode;
import nmk.protocol.message.Event;
import org.jspecify.annotations.Nullable;

/** Answers for past and running games. The long part of the work is done off the rooms' thread. */
final class Librarian {
  private final Services services;

  Librarian(Services services) {
    this.services = services;
  }

  void history(Call call, @Nullable Long after) {
    deliver(call, services.store().history(after).thenApply(Optional::of), () -> {});
  }

  /** {@code missing} answers the call if there is no such game. */
  void record(
      Call call, String code, @Nullable Room room, @Nullable Integer number, Runnable missing) {
    CompletableFuture<Optional<SavedRoom>> saved =
        room != null && (number == null || number == room.sitting().game())
            ? CompletableFuture.completedFuture(
                Optional.of(new SavedRoom(room.sitting(), room.table.moves())))
            : services.store().game(code, number);
    deliver(
        call,
        saved.thenApplyAsync(found -> found.map(this::recorded), services.background()),
        missing);
  }

  private Event recorded(SavedRoom saved) {
    return new Event.Recorded(Table.record(services.rulebook(), saved));
  }

  private void deliver(Call call, CompletableFuture<Optional<Event>> answer, Runnable missing) {
    var unused =
        answer
            .thenApplyAsync(
                event -> event.map(found -> new Notice(found, call.id()).encoded()),
                services.background())
            .whenCompleteAsync(
                (notice, failure) -> {
                  if (failure != null) {
                    call.refuse(
                        ErrorCode.UNAVAILABLE, "The server cannot read its store. Try later.");
                  } else if (notice.isPresent()) {
                    call.from().peer().send(notice.get());
                    call.done();
                  } else {
                    missing.run();
                  }
                },
                services.thread());
  }
}
