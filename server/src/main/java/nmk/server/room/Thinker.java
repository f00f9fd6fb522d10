package nmk.server.room;

import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import nmk.protocol.message.ErrorCode;
import nmk.protocol.message.Event;
import nmk.protocol.message.Event.Refused;
import nmk.protocol.message.Play;
import nmk.protocol.message.Settings;
import nmk.protocol.message.Status;
import nmk.server.ai.Advice;
import nmk.server.ai.Computer;
import org.jspecify.annotations.Nullable;

/**
 * A room's line to the computer. An answer counts only for the position that it was asked about.
 */
final class Thinker {
  private static final int LONGEST_HINT_MILLIS = 1000;

  /** The computer spends its time as if this many of its moves were still to come. */
  private static final int MOVES_TO_PLAN_FOR = 20;

  private final Room room;
  private @Nullable CompletableFuture<Play> search;

  Thinker(Room room) {
    this.room = room;
  }

  void startIfIdle() {
    if (search != null) {
      return;
    }
    CompletableFuture<Play> asked =
        computer()
            .choose(room.table.position(), room.sitting().settings().level(), budget(), seed());
    search = asked;
    whenAnswered(
        asked,
        play -> {
          if (search == asked) {
            search = null;
            room.referee.computerAnswered(play);
          }
        });
  }

  void cancel() {
    if (search != null) {
      search.cancel(false);
      search = null;
    }
  }

  void hint(Call call) {
    if (room.table.status() != Status.PLAYING) {
      room.referee.refuseAsNotPlaying(call);
    } else if (room.sitting().isAgainst(Settings.Against.HUMAN)) {
      call.refuse(ErrorCode.NOT_ALLOWED, "There are no hints in a game between two people.");
    } else {
      // Not the ply: an undo and another move give the same ply with a different board.
      long revision = room.revision();
      int millis = Math.min(budget(), LONGEST_HINT_MILLIS);
      CompletableFuture<Advice> asked =
          computer().advise(room.table.position(), Settings.MAX_LEVEL, millis, seed());
      call.from().awaitHint(asked);
      whenAnswered(
          asked,
          advice ->
              call.answer(
                  advice != null && revision == room.revision()
                      ? new Event.Hinted(advice.play(), advice.reason())
                      : new Refused(ErrorCode.STALE, "The game has moved on. Ask again.")));
    }
  }

  private int budget() {
    Settings settings = room.sitting().settings();
    long millis = Math.min(settings.think(), room.hall.limits().thinkMillis());
    List<Long> clocks = room.referee.clocks();
    if (clocks != null && settings.clock() != null) {
      long left = clocks.get(room.table.turn() - 1);
      long share = left / MOVES_TO_PLAN_FOR + 750L * settings.clock().increment();
      millis = Math.min(millis, Math.min(share, left / 3));
    }
    return (int) Math.max(1, millis);
  }

  private Computer computer() {
    return room.hall.services().computer();
  }

  private @Nullable Long seed() {
    Long seed = room.sitting().settings().seed();
    return seed == null ? null : seed + room.sitting().game() - 1;
  }

  /** {@code answer} gets null if the search failed or was cancelled. */
  private <T> void whenAnswered(CompletableFuture<T> asked, Consumer<@Nullable T> answer) {
    var unused =
        asked.whenComplete(
            (found, failure) -> {
              if (failure != null && !asked.isCancelled()) {
                RoomLog.searchFailed(failure);
              }
              room.hall.services().thread().execute(() -> room.inTurn(() -> answer.accept(found)));
            });
  }
}
