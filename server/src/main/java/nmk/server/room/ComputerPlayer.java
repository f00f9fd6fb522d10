package nmk.server.room;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import nmk.protocol.message.Action;
import nmk.protocol.message.ErrorCode;
import nmk.protocol.message.Event;
import nmk.protocol.message.Event.Refused;
import nmk.protocol.message.Settings;
import nmk.protocol.message.TimeControl;
import nmk.server.ai.Advice;
import nmk.server.ai.Computer;
import nmk.server.room.rules.Clocks;
import nmk.server.room.rules.RoomState;
import org.jspecify.annotations.Nullable;

/**
 * A room's line to the computer. An answer counts only for the position that it was asked about.
 */
final class ComputerPlayer {
  private static final int LONGEST_HINT_MILLIS = 1000;

  /** The computer spends its time as if this many of its moves were still to come. */
  private static final int MOVES_TO_PLAN_FOR = 20;

  private final RoomContext context;
  private final RoomState state;
  private final WorkQueue work;
  private @Nullable CompletableFuture<Action> search;

  // Not the ply: an undo and another move give the same ply with a different board.
  private long searchedRevision;

  ComputerPlayer(RoomContext context, RoomState state, WorkQueue work) {
    this.context = context;
    this.state = state;
    this.work = work;
  }

  /** Thinks about the position, unless it already does. {@code move} gets null if that fails. */
  void think(Consumer<@Nullable Action> move) {
    if (search != null && searchedRevision == state.revision()) {
      return;
    }
    cancel();
    CompletableFuture<Action> asked =
        computer()
            .choose(
                state.game().copy(),
                requireNonNull(state.sitting().levelOf(state.turn())),
                budget(),
                seed());
    long revision = state.revision();
    search = asked;
    searchedRevision = revision;
    whenAnswered(
        asked,
        action -> {
          if (search != null && revision == state.revision() && !asked.isCancelled()) {
            search = null;
            move.accept(action);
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
    long revision = state.revision();
    int millis = Math.min(budget(), LONGEST_HINT_MILLIS);
    CompletableFuture<Advice> asked =
        computer().advise(state.game().copy(), Settings.MAX_LEVEL, millis, seed());
    call.from().awaits(asked);
    whenAnswered(
        asked,
        advice ->
            call.answer(
                advice != null && revision == state.revision()
                    ? new Event.Hinted(advice.play(), advice.reason(), advice.take())
                    : new Refused(ErrorCode.STALE, "The game has moved on. Ask again.")));
  }

  private int budget() {
    long millis = Math.min(settings().think(), context.limits().thinkMillis());
    List<Long> clocks = Clocks.at(state, context.time().now());
    TimeControl control = state.control();
    if (clocks != null && control != null) {
      long left = clocks.get(state.turn() - 1);
      long share = left / MOVES_TO_PLAN_FOR + 750L * control.increment();
      millis = Math.min(millis, Math.min(share, left / 3));
    }
    return (int) Math.max(1, millis);
  }

  private Computer computer() {
    return context.services().computer();
  }

  private Settings settings() {
    return state.sitting().settings();
  }

  private @Nullable Long seed() {
    Long seed = settings().seed();
    return seed == null ? null : seed + state.sitting().game() - 1;
  }

  /** {@code answer} gets null if the search failed or was cancelled. */
  private <T> void whenAnswered(CompletableFuture<T> asked, Consumer<@Nullable T> answer) {
    var _ =
        asked.whenComplete((found, failure) -> {
          if (failure != null && !asked.isCancelled()) {
            OperatorLog.searchFailed(failure);
          }
          context.services().thread().execute(() -> work.run(() -> answer.accept(found)));
        });
  }
}
