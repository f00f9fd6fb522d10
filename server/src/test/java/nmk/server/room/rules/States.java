package nmk.server.room.rules;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import nmk.protocol.board.Notation;
import nmk.protocol.message.Cell;
import nmk.protocol.message.ErrorCode;
import nmk.protocol.message.Event;
import nmk.protocol.message.Request;
import nmk.protocol.message.Result;
import nmk.protocol.message.Settings;
import nmk.protocol.message.Setup;
import nmk.protocol.message.Size;
import nmk.protocol.message.Stats;
import nmk.protocol.message.TimeControl;
import nmk.server.game.ForbiddenMoveException;
import nmk.server.game.Game;
import nmk.server.game.Rulebook;
import nmk.server.game.nmk.NmkGame;
import nmk.server.journal.Entry;
import nmk.server.journal.SavedRoom;
import nmk.server.journal.Sitting;
import nmk.server.journal.Sitting.Occupant;
import nmk.server.room.rules.Verdict.Change;
import nmk.server.room.rules.Verdict.Refusal;

/** Rooms between Ann and Bob as plain values, with no socket, store or clock. */
public final class States {
  static final Duration GRACE = Duration.ofMinutes(5);
  static final Occupant ANN = new Occupant("Ann", "a");
  static final Occupant BOB = new Occupant("Bob", "b");

  /** K in a row, with 3-3-3 as the usual game. */
  public static final Rulebook RULES =
      new Rulebook() {
        @Override
        public Setup complete(Setup setup) {
          return setup.equals(Setup.USUAL) ? new Setup.Nmk(Size.TIC_TAC_TOE) : setup;
        }

        @Override
        public Settings complete(Settings settings) {
          return settings;
        }

        @Override
        public Game start(Setup setup, int starter, long deal) {
          Setup.Nmk nmk = (Setup.Nmk) setup;
          return new NmkGame(nmk.size(), nmk.rules(), starter);
        }

        @Override
        public int footprint(Setup setup) {
          return 0;
        }
      };

  private States() {}

  static Moment at(int seconds) {
    return new Moment(1000L * seconds, 0);
  }

  /** Ann has opened a 3-3-3 with ten seconds each and these cells as its opening, and is there. */
  static RoomState waiting(String... opening) {
    return waiting(RULES.complete(Setup.USUAL), opening);
  }

  static RoomState waiting(Setup setup, String... opening) {
    TimeControl clock = new TimeControl(10, 0);
    List<Entry.Moved> moves = new ArrayList<>();
    for (String cell : opening) {
      moves.add(new Entry.Moved(moves.size() + 1, cell(cell), RoomState.startingClocks(clock)));
    }
    Sitting sitting =
        new Sitting(
            "K7QM2X",
            1,
            "here",
            setup,
            Settings.DEFAULT.against(Settings.Against.HUMAN, 1).timed(clock),
            1,
            0,
            moves.isEmpty() ? null : moves.size(),
            null,
            null,
            List.of(ANN),
            Stats.NONE,
            null);
    try {
      RoomState state = new RoomState(RULES, new SavedRoom(sitting, moves), GRACE, 0);
      state.connect(1, true, 0);
      return state;
    } catch (ForbiddenMoveException e) {
      throw new AssertionError(e);
    }
  }

  static RoomState joined(RoomState state) {
    int seat = state.sitting().openSeat();
    carryOut(state, Seating.join(state, BOB), 0);
    state.connect(seat, true, 0);
    return state;
  }

  /** Both are there, and have played these cells in no time. */
  static RoomState playing(String... cells) {
    RoomState state = joined(waiting());
    for (String cell : cells) {
      carryOut(state, Referee.move(state, state.turn(), move(cell), at(0)), 0);
    }
    return state;
  }

  /** Returns the events. */
  static List<Event> carryOut(RoomState state, Verdict verdict, int seconds) {
    Change change = (Change) verdict;
    if (!change.entries().isEmpty()) {
      state.apply(change.entries(), 1000L * seconds);
    }
    change.events().forEach(event -> state.observe(event, 1000L * seconds));
    return change.events();
  }

  static ErrorCode refusal(Verdict verdict) {
    return ((Refusal) verdict).error().code();
  }

  static Request.Move move(String cell) {
    return new Request.Move(cell(cell), null);
  }

  private static Cell cell(String name) {
    return Notation.parse(name).orElseThrow();
  }

  static Result result(RoomState state) {
    return state.sitting().end().result();
  }
}
