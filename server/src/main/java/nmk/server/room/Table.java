package nmk.server.room;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.IntPredicate;
import nmk.protocol.message.Effect;
import nmk.protocol.message.Event;
import nmk.protocol.message.GameRecord;
import nmk.protocol.message.Listing;
import nmk.protocol.message.Play;
import nmk.protocol.message.Player;
import nmk.protocol.message.Result;
import nmk.protocol.message.Seats;
import nmk.protocol.message.Settings;
import nmk.protocol.message.Status;
import nmk.protocol.message.Summary;
import nmk.protocol.message.TimeControl;
import nmk.server.game.Game;
import nmk.server.game.Rulebook;
import nmk.server.journal.Entry;
import nmk.server.journal.Moves;
import nmk.server.journal.SavedRoom;
import nmk.server.journal.Sitting;
import org.jspecify.annotations.Nullable;

/** What the journal says of a room: its sitting, and the game on the board with its clocks. */
final class Table {
  private static final String ENDS_TOO_SOON = "It ends the game. Stop before it.";

  private final Rulebook rulebook;
  private Sitting sitting;
  private Game game;
  private @Nullable Effect last;

  /** A move that is on the board only for a trial. It is taken back before anyone looks. */
  private @Nullable Effect trial;

  private final Moves moves = new Moves();

  /**
   * @throws IllegalMoveException if the rules forbid one of the moves
   */
  Table(Rulebook rulebook, SavedRoom saved) {
    this.rulebook = rulebook;
    this.sitting = saved.sitting();
    this.game = start(rulebook, sitting);
    for (Entry.Moved move : saved.moves()) {
      if (game.result() != null) {
        throw new IllegalMoveException(ply(), ENDS_TOO_SOON);
      }
      Optional<String> objection = game.objection(move.play());
      if (objection.isPresent()) {
        throw new IllegalMoveException(move.ply(), objection.get());
      }
      apply(move);
    }
    if (game.result() != null && sitting.end() == null) {
      throw new IllegalMoveException(ply(), ENDS_TOO_SOON);
    }
  }

  static final class IllegalMoveException extends RuntimeException {
    private static final long serialVersionUID = 1;

    final int ply;

    IllegalMoveException(int ply, String objection) {
      super(objection);
      this.ply = ply;
    }
  }

  private static Game start(Rulebook rulebook, Sitting sitting) {
    return rulebook.start(sitting.setup(), sitting.settings().first(), sitting.deal());
  }

  void apply(Entry entry) {
    if (entry instanceof Entry.Moved moved) {
      last = trial != null && trial.play().equals(moved.play()) ? trial : game().play(moved.play());
      trial = null;
      moves.add(moved);
    } else if (entry instanceof Entry.Changed changed) {
      sitting = changed.sitting();
    } else if (entry instanceof Entry.Undone undone) {
      undoTo(undone.ply());
      moves.keep(undone.ply());
    } else if (entry instanceof Entry.Began began) {
      sitting = began.sitting();
      trial = null;
      game = start(rulebook, sitting);
      moves.keep(0);
      last = null;
    }
  }

  /** Goes back one move too far and plays it again, to learn what it did. */
  private void undoTo(int ply) {
    Play lastKept = ply == 0 ? null : game().move(ply);
    while (ply() > Math.max(ply - 1, 0)) {
      game().undo();
    }
    last = lastKept == null ? null : game().play(lastKept);
  }

  Sitting sitting() {
    return sitting;
  }

  Status status() {
    return sitting.status();
  }

  int ply() {
    return game.ply() - (trial == null ? 0 : 1);
  }

  int turn() {
    return status() == Status.PLAYING ? game().turn() : Seats.NONE;
  }

  /** The number of the seat's last move; below 1 if it has made none. */
  int lastPlyOf(int seat) {
    return game().turn() == seat ? ply() - 1 : ply();
  }

  /** Both seats' time when the turn at hand began; null in a game without clocks. */
  @Nullable List<Long> clocks() {
    return clocksAfter(ply());
  }

  private @Nullable List<Long> clocksAfter(int ply) {
    return ply == 0 || sitting.settings().clock() == null
        ? startingClocks(sitting.settings())
        : moves.clocksAfter(ply);
  }

  static @Nullable List<Long> startingClocks(Settings settings) {
    TimeControl control = settings.clock();
    return control == null ? null : Collections.nCopies(2, 1000L * control.seconds());
  }

  Optional<String> objection(Play play) {
    return game().objection(play);
  }

  /** Only tries the move, so that a failed write leaves nothing to repair. */
  @Nullable Result resultOf(Play play) {
    trial = game().play(play);
    return game.result();
  }

  private Game game() {
    if (trial != null) {
      trial = null;
      game.undo();
    }
    return game;
  }

  Game position() {
    return game().copy();
  }

  List<Entry.Moved> moves() {
    return moves.snapshot();
  }

  List<Entry.Moved> movesWith(Entry.Moved next) {
    return moves.snapshotWith(next);
  }

  Event.@Nullable Moved lastMove() {
    int next = game().result() == null ? game().turn() : Seats.NONE;
    int mover = Seats.other(game().turn());
    return last == null ? null : new Event.Moved(ply(), mover, last, next, clocks());
  }

  Event.@Nullable Over over() {
    Sitting.End end = sitting.end();
    return end == null ? null : new Event.Over(end.result(), sitting.stats(), end.clocks());
  }

  List<Player> players(IntPredicate connected) {
    List<Player> players = new ArrayList<>();
    for (int seat = 1; seat <= sitting.occupants().size(); seat++) {
      String name = sitting.occupant(seat).name();
      players.add(new Player(seat, name, game().symbol(seat), connected.test(seat)));
    }
    return players;
  }

  Listing listing(IntPredicate connected) {
    return new Listing(sitting.code(), Summary.of(sitting.setup()), status(), players(connected));
  }

  Event.State state(
      IntPredicate connected, Event.@Nullable Offered offer, @Nullable List<Long> clocks) {
    return new Event.State(
        sitting.code(),
        status(),
        game().view(),
        ply(),
        turn(),
        players(connected),
        sitting.stats(),
        sitting.settings(),
        clocks,
        lastMove(),
        offer,
        over());
  }

  /** Plays a saved game again, to tell each move as it was told then. */
  static GameRecord record(Rulebook rulebook, SavedRoom saved) {
    Sitting sitting = saved.sitting();
    Table table = new Table(rulebook, new SavedRoom(sitting, List.of()));
    List<Event.Moved> moves = new ArrayList<>();
    for (Entry.Moved move : saved.moves()) {
      table.apply(move);
      moves.add(requireNonNull(table.lastMove()));
    }
    return new GameRecord(
        sitting.code(),
        sitting.game(),
        table.game().setup(),
        sitting.settings(),
        table.players(seat -> false),
        moves,
        sitting.end() == null ? null : sitting.end().result());
  }
}
