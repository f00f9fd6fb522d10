package nmk.server.room.rules;

import static java.util.Objects.requireNonNullElse;
import static nmk.protocol.message.ErrorCode.ILLEGAL_MOVE;
import static nmk.protocol.message.ErrorCode.NOT_ALLOWED;
import static nmk.protocol.message.ErrorCode.NOT_YOUR_TURN;
import static nmk.protocol.message.ErrorCode.STALE;

import java.util.List;
import java.util.Optional;
import nmk.protocol.message.Action;
import nmk.protocol.message.Event;
import nmk.protocol.message.Offer;
import nmk.protocol.message.PastGame;
import nmk.protocol.message.Play;
import nmk.protocol.message.Request;
import nmk.protocol.message.Result;
import nmk.protocol.message.Result.Reason;
import nmk.protocol.message.Seats;
import nmk.protocol.message.Settings.Against;
import nmk.protocol.message.Status;
import nmk.protocol.message.Take;
import nmk.server.game.Game;
import nmk.server.journal.Entry;
import nmk.server.journal.SavedRoom;
import nmk.server.journal.Sitting;
import nmk.server.room.rules.Verdict.Change;
import nmk.server.room.rules.Verdict.Refusal;
import org.jspecify.annotations.Nullable;

/** The rules for moves, and for the ends of games. */
public final class Referee {
  private static final Refusal OTHERS_TURN =
      new Refusal(NOT_YOUR_TURN, "It is not your turn. Wait for the other player's move.");

  /** Not an illegal move: the console of 0.2.0 would hide the sentence, and its user be stuck. */
  private static final Refusal CHOICE_IS_DUE =
      new Refusal(
          NOT_ALLOWED,
          "Under swap2 you have to pick a side first, with the request choose. If your client does"
              + " not offer that, close it with Ctrl-C, which keeps your seat, and join again with a newer one.");

  private Referee() {}

  public static Verdict move(RoomState state, int seat, Request.Move move, Moment now) {
    if (state.status() != Status.PLAYING) {
      return Refusal.notPlaying(state.status());
    }
    if (move.ply() != null && move.ply() != state.ply() + 1) {
      return new Refusal(
          STALE, "The next move is number " + (state.ply() + 1) + ". Look again first.");
    }
    if (seat != state.holderOf(state.turn())) {
      return OTHERS_TURN;
    }
    if (state.game().choices() != null) {
      return CHOICE_IS_DUE;
    }
    Optional<String> objection = state.game().objection(move.play());
    return objection.isPresent()
        ? new Refusal(ILLEGAL_MOVE, objection.get())
        : play(state, move.play(), now);
  }

  public static Verdict choose(RoomState state, int seat, Take take, Moment now) {
    if (state.status() != Status.PLAYING) {
      return Refusal.notPlaying(state.status());
    }
    List<Take> choices = state.game().choices();
    if (choices == null) {
      return new Refusal(NOT_ALLOWED, "There is no side to pick now. A move comes next.");
    }
    if (seat != state.holderOf(state.turn())) {
      return OTHERS_TURN;
    }
    return choices.contains(take)
        ? take(state, take, now)
        : new Refusal(NOT_ALLOWED, "No more stones can be added. Take X or O.");
  }

  /** A computer that has no move to give resigns, rather than leave a person waiting. */
  public static Change computersMove(RoomState state, @Nullable Action action, Moment now) {
    Game game = state.game();
    List<Take> choices = requireNonNullElse(game.choices(), List.of());
    return switch (action) {
      case Action.Choice choice when choices.contains(choice.take()) ->
          take(state, choice.take(), now);
      case Play play when choices.isEmpty() && game.objection(play).isEmpty() ->
          play(state, play, now);
      case null, default -> end(state, resignation(state, state.turn()), now);
    };
  }

  /** A choice takes the chooser's time, and earns no increment. */
  private static Change take(RoomState state, Take take, Moment now) {
    if (Clocks.flagFalls(state) <= now.gameTime()) {
      return outOfTime(state, now);
    }
    Sitting.Chosen choice =
        new Sitting.Chosen(
            state.ply(), state.turn(), take, Clocks.at(state, now.gameTime()), /* preset= */ false);
    // Whatever offer is open ends here: its maker did not know the sides.
    Event.Offered open = state.offer();
    List<Event> ended = open == null ? List.of() : List.of(endedBy(state.turn(), open));
    return new Change(List.of(new Entry.Changed(state.sitting().with(choice))), ended, true);
  }

  private static Event endedBy(int seat, Event.Offered open) {
    return open.seat() == seat
        ? new Event.Withdrawn(open.offer(), seat)
        : new Event.Declined(open.offer(), seat);
  }

  private static Change play(RoomState state, Play play, Moment now) {
    if (Clocks.flagFalls(state) <= now.gameTime()) {
      return outOfTime(state, now);
    }
    int ply = state.ply() + 1;
    int mover = state.turn();
    List<Long> clocks = Clocks.afterAMove(state, now.gameTime());
    Game.Preview preview = state.game().preview(play);
    Entry.Moved entry = new Entry.Moved(ply, play, clocks);
    Event moved =
        new Event.Moved(
            ply,
            mover,
            preview.effect(),
            preview.turn(),
            clocks,
            preview.forbidden(),
            preview.choices());
    Event.Declined declined = declinedByAMove(state, mover);
    Change change =
        new Change(
            List.of(entry), declined == null ? List.of(moved) : List.of(declined, moved), false);
    Result result = preview.result();
    if (result == null) {
      return change;
    }
    Sitting ended = state.sitting().ended(new Sitting.End(result, clocks));
    return change.then(finish(state, new SavedRoom(ended, state.moves().snapshotWith(entry)), now));
  }

  /** A move declines the other's offer. It also spoils one's own wish to undo an earlier move. */
  private static Event.@Nullable Declined declinedByAMove(RoomState state, int mover) {
    Event.Offered open = state.offer();
    return open != null && (open.seat() != mover || open.offer() == Offer.UNDO)
        ? new Event.Declined(open.offer(), mover)
        : null;
  }

  public static Verdict resign(RoomState state, int seat, Moment now) {
    return state.status() == Status.PLAYING
        ? end(state, resignation(state, seat), now)
        : Refusal.notPlaying(state.status());
  }

  /** A connection that holds both seats resigns for the one to move. */
  static Result resignation(RoomState state, int seat) {
    int loser = state.isAgainst(Against.SELF) ? state.turn() : seat;
    return Result.of(Seats.other(loser), Reason.RESIGN);
  }

  /** Time wins no game that could not be won on the board. */
  public static Change outOfTime(RoomState state, Moment now) {
    int other = Seats.other(state.turn());
    return end(
        state, Result.of(state.game().canStillWin(other) ? other : Seats.NONE, Reason.TIME), now);
  }

  /** Ends the game where it stands. */
  static Change end(RoomState state, Result result, Moment now) {
    return end(state, state.sitting(), result, now);
  }

  /** {@code sitting} takes the place of the state's. */
  static Change end(RoomState state, Sitting sitting, Result result, Moment now) {
    Sitting ended = sitting.ended(new Sitting.End(result, Clocks.at(state, now.gameTime())));
    return finish(state, new SavedRoom(ended, state.moves().snapshot()), now);
  }

  private static Change finish(RoomState state, SavedRoom game, Moment now) {
    Sitting ended = game.sitting();
    PastGame listing = RoomViews.pastGame(ended, state.game(), game.moves().size(), now.date());
    if (ended.tournament() != null) {
      return new Change(
          List.of(
              new Entry.Changed(ended.without(1).without(2)),
              new Entry.Finished(game, listing),
              new Entry.Closed()),
          List.of(RoomViews.over(ended), new Event.Left(Seats.NONE)),
          false);
    }
    return new Change(
        List.of(new Entry.Changed(ended), new Entry.Finished(game, listing)),
        List.of(RoomViews.over(ended)),
        false);
  }

  /** Null if the computer may give a hint. */
  public static @Nullable Refusal objectionToAHint(RoomState state) {
    if (state.status() != Status.PLAYING) {
      return Refusal.notPlaying(state.status());
    }
    if (state.sitting().isSerious()) {
      return new Refusal(NOT_ALLOWED, "There are no hints in a rated game or a tournament.");
    }
    return state.isAgainst(Against.HUMAN)
        ? new Refusal(NOT_ALLOWED, "There are no hints in a game between two people.")
        : null;
  }
}
