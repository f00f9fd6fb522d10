package nmk.server.room.rules;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntPredicate;
import nmk.protocol.message.Event;
import nmk.protocol.message.GameRecord;
import nmk.protocol.message.Listing;
import nmk.protocol.message.PastGame;
import nmk.protocol.message.Player;
import nmk.protocol.message.Result;
import nmk.protocol.message.Summary;
import nmk.protocol.message.Take;
import nmk.server.game.ForbiddenMoveException;
import nmk.server.game.Game;
import nmk.server.game.Playback;
import nmk.server.game.Rulebook;
import nmk.server.journal.Entry;
import nmk.server.journal.SavedRoom;
import nmk.server.journal.Sitting;
import org.jspecify.annotations.Nullable;

/** A room as clients are shown it. */
public final class RoomViews {
  private RoomViews() {}

  public static Event.State state(RoomState state, long now) {
    Sitting sitting = state.sitting();
    return new Event.State(
        sitting.code(),
        state.status(),
        state.game().view(),
        state.ply(),
        sitting.opening(),
        state.turn(),
        sitting.seats().mapToObj(seat -> player(state, seat, now)).toList(),
        sitting.stats(),
        sitting.settings(),
        Clocks.at(state, now),
        state.clocksWait() ? true : null,
        state.ply() == 0 ? null : Playback.lastMove(state.game(), state.clocksAtTurn()),
        state.offer(),
        sitting.end() == null ? null : over(sitting));
  }

  private static Player player(RoomState state, int seat, long now) {
    Sitting sitting = state.sitting();
    int holder = state.holderOf(seat);
    boolean left = !state.isComputers(seat) && !sitting.isHeld(holder);
    return new Player(
        seat,
        sitting.occupant(seat).name(),
        state.game().symbol(seat),
        state.isConnected(seat),
        left ? true : null,
        state.attendance.isAway(holder, sitting)
            ? Math.max(0, state.attendance.graceEnds(sitting) - now)
            : null,
        registered(sitting, seat));
  }

  private static @Nullable Boolean registered(Sitting sitting, int seat) {
    return sitting.occupant(seat).player() == null ? null : true;
  }

  static Event.Over over(Sitting ended) {
    Sitting.End end = requireNonNull(ended.end());
    return new Event.Over(end.result(), ended.stats(), end.clocks());
  }

  public static Listing listing(RoomState state) {
    return listing(state.sitting(), state.game(), state::isConnected);
  }

  /** For a room that is not at hand. */
  public static Listing listing(Rulebook rulebook, Sitting sitting, IntPredicate connected) {
    Game game = RoomState.start(rulebook, sitting);
    // The symbols depend on the choices alone, so the moves need not be made.
    sitting.taken().forEach(game::choose);
    return listing(sitting, game, connected);
  }

  private static Listing listing(Sitting sitting, Game game, IntPredicate connected) {
    return new Listing(
        sitting.code(),
        Summary.of(sitting.setup()),
        sitting.opening(),
        sitting.status(),
        players(sitting, game, connected));
  }

  static PastGame pastGame(Sitting ended, Game game, int moves, long date) {
    Result result = requireNonNull(ended.end()).result();
    return new PastGame(
        ended.code(),
        ended.game(),
        Summary.of(ended.setup()),
        ended.opening(),
        players(ended, game, seat -> false),
        moves,
        result.winner(),
        result.reason(),
        date / 1000);
  }

  /** Plays a saved game again, on any thread, to tell each move as it was told then. */
  public static GameRecord record(Rulebook rulebook, SavedRoom saved)
      throws ForbiddenMoveException {
    Sitting sitting = saved.sitting();
    Game game = RoomState.start(rulebook, sitting);
    List<Event.Moved> moves = new ArrayList<>();
    List<Take> taken = sitting.taken();
    for (Entry.Moved move : saved.moves()) {
      moves.add(Playback.play(game, move.play(), move.clocks()));
      Playback.choose(game, taken);
    }
    return new GameRecord(
        sitting.code(),
        sitting.game(),
        game.setup(),
        sitting.settings(),
        players(sitting, game, seat -> false),
        sitting.opening(),
        moves,
        taken.isEmpty() ? null : taken,
        sitting.end() == null ? null : sitting.end().result());
  }

  private static List<Player> players(Sitting sitting, Game game, IntPredicate connected) {
    return sitting
        .seats()
        .mapToObj(seat ->
            new Player(
                seat,
                sitting.occupant(seat).name(),
                game.symbol(seat),
                connected.test(seat),
                null,
                null,
                registered(sitting, seat)))
        .toList();
  }
}
