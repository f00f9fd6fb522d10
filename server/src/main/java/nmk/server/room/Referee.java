package nmk.server.room;

import static java.util.Objects.requireNonNull;
import static nmk.protocol.message.ErrorCode.ILLEGAL_MOVE;
import static nmk.protocol.message.ErrorCode.NOT_PLAYING;
import static nmk.protocol.message.ErrorCode.NOT_YOUR_TURN;
import static nmk.protocol.message.ErrorCode.STALE;

import java.util.ArrayList;
import java.util.List;
import nmk.protocol.message.Event;
import nmk.protocol.message.PastGame;
import nmk.protocol.message.Play;
import nmk.protocol.message.Request;
import nmk.protocol.message.Result;
import nmk.protocol.message.Result.Reason;
import nmk.protocol.message.Seats;
import nmk.protocol.message.Settings;
import nmk.protocol.message.Status;
import nmk.protocol.message.Summary;
import nmk.protocol.message.TimeControl;
import nmk.server.journal.Entry;
import nmk.server.journal.SavedRoom;
import nmk.server.journal.Sitting;
import org.jspecify.annotations.Nullable;

/** Judges moves, keeps the clocks, and ends games. */
final class Referee {
  private final Room room;
  private final Table table;
  final TurnClock clock = new TurnClock();

  Referee(Room room) {
    this.room = room;
    this.table = room.table;
    turnBegins();
  }

  void turnBegins() {
    if (table.sitting().settings().clock() != null) {
      clock.begin(table.turn(), room.hall.time().now());
    }
  }

  /** Both seats' milliseconds as of now; null in a game without clocks. */
  @Nullable List<Long> clocks() {
    Sitting.End end = table.sitting().end();
    return end != null ? end.clocks() : clocksAt(room.hall.time().now(), 0);
  }

  private @Nullable List<Long> clocksAt(long time, long bonus) {
    List<Long> before = table.clocks();
    if (before == null || table.turn() == Seats.NONE) {
      return before;
    }
    long left = Math.max(0, before.get(table.turn() - 1) - clock.elapsed(time)) + bonus;
    return table.turn() == 1 ? List.of(left, before.get(1)) : List.of(before.get(0), left);
  }

  long flagFalls() {
    List<Long> clocks = table.clocks();
    int turn = table.turn();
    return clocks == null || turn == Seats.NONE
        ? GameTime.NEVER
        : clock.reaches(clocks.get(turn - 1));
  }

  /** Not while a move that came in time may be waiting for the server. */
  boolean hasFlagFallen() {
    Session mover =
        room.audience.in(room.sitting().isAgainst(Settings.Against.SELF) ? 1 : table.turn());
    return flagFalls() <= room.hall.time().now() - (mover == null ? 0 : mover.heldUpMillis());
  }

  void move(Call call, int seat, Request.Move move) {
    if (table.status() != Status.PLAYING) {
      refuseAsNotPlaying(call);
    } else if (move.ply() != null && move.ply() != table.ply() + 1) {
      call.refuse(STALE, "The next move is number " + (table.ply() + 1) + ". Look again first.");
    } else if (acting(seat) != table.turn()) {
      call.refuse(NOT_YOUR_TURN, "It is not your turn. Wait for the other player's move.");
    } else {
      table
          .objection(move.play())
          .ifPresentOrElse(why -> call.refuse(ILLEGAL_MOVE, why), () -> play(call, move.play()));
    }
  }

  /** A computer that has no move to give resigns, rather than leave a person waiting. */
  void computerAnswered(@Nullable Play play) {
    if (play == null || table.objection(play).isPresent()) {
      end(null, resignation(2));
    } else {
      play(null, play);
    }
  }

  private void play(@Nullable Call call, Play play) {
    TimeControl control = table.sitting().settings().clock();
    long arrived = call == null ? room.hall.time().now() : call.arrived();
    if (control != null && flagFalls() <= arrived) {
      loseOnTime(call);
      return;
    }
    int mover = table.turn();
    // The computer's moves are few: it makes one only for each of a person's.
    if (!room.claim.cover(table.ply() + 1) && call != null) {
      clock.excuse(mover, arrived);
      call.answer(Heap.FULL);
      return;
    }
    List<Long> clocks = control == null ? null : clocksAt(arrived, 1000L * control.increment());
    Entry.Moved moved = new Entry.Moved(table.ply() + 1, play, clocks);
    Result result = table.resultOf(play);
    List<Entry> entries = new ArrayList<>(3);
    entries.add(moved);
    if (result != null) {
      List<Entry.Moved> moves = table.movesWith(moved);
      entries.addAll(ending(table.sitting().ended(new Sitting.End(result, clocks)), moves));
    }
    room.commit(
        call,
        entries,
        () -> {
          room.hall.readings().moves++;
          clock.endExcuse(mover, arrived);
          room.offers.movedBy(mover, call);
          room.audience.tell(requireNonNull(table.lastMove()), call);
          if (result != null) {
            tellOver(call);
          }
        });
  }

  void resign(Call call, int seat) {
    if (table.status() == Status.PLAYING) {
      end(call, resignation(seat));
    } else {
      refuseAsNotPlaying(call);
    }
  }

  Result resignation(int seat) {
    return Result.of(Seats.other(acting(seat)), Reason.RESIGN);
  }

  /** A connection that holds both seats acts for the one to move. */
  private int acting(int seat) {
    return table.sitting().isAgainst(Settings.Against.SELF) ? table.turn() : seat;
  }

  void loseOnTime(@Nullable Call call) {
    end(call, Result.of(Seats.other(table.turn()), Reason.TIME));
  }

  void end(@Nullable Call call, Result result) {
    room.commit(call, ending(table.sitting(), result), () -> tellOver(call));
  }

  /** The entries that end the game where it stands. */
  List<Entry> ending(Sitting sitting, Result result) {
    return ending(sitting.ended(new Sitting.End(result, clocks())), table.moves());
  }

  private List<Entry> ending(Sitting ended, List<Entry.Moved> moves) {
    Result result = requireNonNull(ended.end()).result();
    PastGame listing =
        new PastGame(
            ended.code(),
            ended.game(),
            Summary.of(ended.setup()),
            table.players(seat -> false),
            moves.size(),
            result.winner(),
            result.reason(),
            room.hall.services().calendar().instant().getEpochSecond());
    return List.of(
        new Entry.Changed(ended), new Entry.Finished(new SavedRoom(ended, moves), listing));
  }

  void tellOver(@Nullable Call call) {
    Event.Over over = requireNonNull(table.over());
    room.offers.clear();
    room.audience.tell(over, call);
    RoomLog.ended(table.sitting(), over.result(), table.ply());
  }

  void refuseAsNotPlaying(Call call) {
    call.refuse(
        NOT_PLAYING,
        table.status() == Status.WAITING
            ? "The game has not begun. Wait for the other player."
            : "The game is over. Ask to play again, or leave.");
  }
}
