package nmk.server.room.rules;

import static nmk.server.room.rules.States.at;
import static nmk.server.room.rules.States.carryOut;
import static nmk.server.room.rules.States.joined;
import static nmk.server.room.rules.States.move;
import static nmk.server.room.rules.States.playing;
import static nmk.server.room.rules.States.refusal;
import static nmk.server.room.rules.States.result;
import static nmk.server.room.rules.States.waiting;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import nmk.protocol.message.Cell;
import nmk.protocol.message.Effect;
import nmk.protocol.message.ErrorCode;
import nmk.protocol.message.Event;
import nmk.protocol.message.Offer;
import nmk.protocol.message.Request;
import nmk.protocol.message.Result;
import nmk.server.journal.Entry;
import nmk.server.room.rules.Verdict.Change;
import org.junit.jupiter.api.Test;

class RefereeTest {
  @Test
  void aMoveIsAnEntryAndAnEventAndChangesNothingYet() {
    RoomState state = playing();
    List<Long> clocks = List.of(7000L, 10_000L);
    assertThat(Referee.move(state, 1, move("B2"), at(3)))
        .isEqualTo(
            new Change(
                List.of(new Entry.Moved(1, new Cell(1, 1), clocks)),
                List.of(new Event.Moved(1, 1, new Effect.Marked(1, 1, "X"), 2, clocks)),
                false));
    assertThat(state.game().view().board()).containsExactly("...", "...", "...");
  }

  @Test
  void aMoveIsRefusedByTheFirstThingThatIsWrongWithIt() {
    RoomState state = playing("B2");
    Request.Move stale = new Request.Move(new Cell(1, 1), 1);
    assertThat(refusal(Referee.move(waiting(), 1, stale, at(0)))).isEqualTo(ErrorCode.NOT_PLAYING);
    assertThat(refusal(Referee.move(state, 1, stale, at(0)))).isEqualTo(ErrorCode.STALE);
    assertThat(refusal(Referee.move(state, 1, move("B2"), at(0))))
        .isEqualTo(ErrorCode.NOT_YOUR_TURN);
    assertThat(refusal(Referee.move(state, 2, move("B2"), at(0))))
        .isEqualTo(ErrorCode.ILLEGAL_MOVE);
  }

  @Test
  void aWinningMoveAndItsGameAreWrittenInOneChange() {
    Change change = (Change) Referee.move(playing("A1", "A2", "B1", "B2"), 1, move("C1"), at(0));
    assertThat(change.entries())
        .hasExactlyElementsOfTypes(Entry.Moved.class, Entry.Changed.class, Entry.Finished.class);
    assertThat(((Entry.Finished) change.entries().get(2)).game().moves()).hasSize(5);
  }

  @Test
  void aMoveThatComesAfterTheFlagHasFallenLosesOnTime() {
    RoomState state = playing();
    carryOut(state, Referee.move(state, 1, move("B2"), at(10)), 10);
    assertThat(result(state)).isEqualTo(Result.of(2, Result.Reason.TIME));
  }

  @Test
  void timeWinsNoGameForAPlayerWhoCanNoLongerMakeALine() {
    // X X O
    // O X .
    // X O .   with O to move, and only X has a line left
    RoomState xIsLeft = playing("A1", "C1", "B1", "A2", "B2", "B3", "A3");
    assertThat(xIsLeft.game().canStillWin(2)).isFalse();
    carryOut(xIsLeft, Referee.outOfTime(xIsLeft, at(10)), 10);
    assertThat(result(xIsLeft)).isEqualTo(Result.of(1, Result.Reason.TIME));

    // X X O
    // O X .
    // . O .   with X to move, and O has one move left for lines that need two
    RoomState oIsLeft = playing("A1", "C1", "B1", "A2", "B2", "B3");
    carryOut(oIsLeft, Referee.outOfTime(oIsLeft, at(10)), 10);
    assertThat(result(oIsLeft)).isEqualTo(Result.of(0, Result.Reason.TIME));
  }

  @Test
  void noClockRunsUntilBothHaveBeenPresentInTheGame() {
    RoomState state = waiting();
    state.connect(1, false, 0);
    joined(state);
    assertThat(Clocks.at(state, 60_000)).containsExactly(10_000L, 10_000L);
    assertThat(RoomViews.state(state, 60_000).paused()).isTrue();
    state.connect(1, true, 60_000);
    state.connect(1, false, 61_000);
    assertThat(Clocks.flagFalls(state)).isEqualTo(70_000);
  }

  @Test
  void norInARematch() {
    RoomState state = playing("A1", "A2", "B1", "B2", "C1");
    carryOut(state, Offers.offer(state, 2, Offer.AGAIN, 0, at(0)), 0);
    state.connect(2, false, 0);
    carryOut(state, Offers.accept(state, 1, Offer.AGAIN, 0, at(0)), 0);
    assertThat(state.turn()).isEqualTo(2);
    assertThat(Clocks.flagFalls(state)).isEqualTo(Moment.NEVER);
  }
}
