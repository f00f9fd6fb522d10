package nmk.server.room;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.IntPredicate;
import nmk.protocol.message.Effect;
import nmk.protocol.message.Event;
import nmk.protocol.message.Play;
import nmk.protocol.message.Player;
import nmk.protocol.message.Result;
import nmk.protocol.message.Seats;
import nmk.protocol.message.Status;
import nmk.server.game.Game;
import nmk.server.game.Rulebook;
import org.jspecify.annotations.Nullable;

/** What the journal says of a room: its sitting and the game on the board. */
final class Table {
  private final Rulebook rulebook;
  private Sitting sitting;
  private Game game;
  private @Nullable Effect last;

  Table(Rulebook rulebook, Sitting sitting) {
    this.rulebook = rulebook;
    this.sitting = sitting;
    this.game = start(rulebook, sitting);
  }

  private static Game start(Rulebook rulebook, Sitting sitting) {
    return rulebook.start(sitting.setup(), sitting.settings().first(), sitting.deal());
  }

  void apply(Entry entry) {
    if (entry instanceof Entry.Moved moved) {
      last = game.play(moved.play());
    } else if (entry instanceof Entry.Changed changed) {
      sitting = changed.sitting();
    } else if (entry instanceof Entry.Began began) {
      sitting = began.sitting();
      game = start(rulebook, sitting);
      last = null;
    }
  }

  Sitting sitting() {
    return sitting;
  }

  Status status() {
    return sitting.status();
  }

  int ply() {
    return game.ply();
  }

  int turn() {
    return status() == Status.PLAYING ? game.turn() : Seats.NONE;
  }

  Optional<String> objection(Play play) {
    return game.objection(play);
  }

  /** Tries the move and takes it back, so that a failed write leaves nothing to repair. */
  @Nullable Result resultOf(Play play) {
    game.play(play);
    Result result = game.result();
    game.undo();
    return result;
  }

  Game position() {
    return game.copy();
  }

  Event.@Nullable Moved lastMove() {
    int next = game.result() == null ? game.turn() : Seats.NONE;
    return last == null ? null : new Event.Moved(ply(), Seats.other(game.turn()), last, next);
  }

  Event.@Nullable Over over() {
    Result result = sitting.result();
    return result == null ? null : new Event.Over(result, sitting.stats());
  }

  List<Player> players(IntPredicate connected) {
    List<Player> players = new ArrayList<>();
    for (int seat = 1; seat <= sitting.occupants().size(); seat++) {
      String name = sitting.occupant(seat).name();
      players.add(new Player(seat, name, game.symbol(seat), connected.test(seat)));
    }
    return players;
  }

  Event.State state(IntPredicate connected, Event.@Nullable Offered offer) {
    return new Event.State(
        sitting.code(),
        status(),
        game.view(),
        ply(),
        turn(),
        players(connected),
        sitting.stats(),
        sitting.settings(),
        lastMove(),
        offer,
        over());
  }
}
