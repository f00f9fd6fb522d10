package nmk.server.room.rules;

import static nmk.server.room.rules.States.at;
import static nmk.server.room.rules.States.carryOut;
import static nmk.server.room.rules.States.joined;
import static nmk.server.room.rules.States.move;
import static nmk.server.room.rules.States.playing;
import static nmk.server.room.rules.States.result;
import static nmk.server.room.rules.States.waiting;
import static org.assertj.core.api.Assertions.assertThat;

import nmk.protocol.message.Event;
import nmk.protocol.message.Player;
import nmk.protocol.message.Result;
import nmk.protocol.message.Status;
import org.junit.jupiter.api.Test;

class SeatingTest {
  @Test
  void aSeatThatIsLeftBeforeItsPlayersFirstMoveOpensAgainWithNoResult() {
    RoomState state = playing("B2");
    assertThat(carryOut(state, Seating.leave(state, 2, at(0)), 0))
        .containsExactly(new Event.Left(2));
    assertThat(state.saved()).isEqualTo(waiting().saved());
  }

  @Test
  void soDoesTheHosts() {
    RoomState state = playing();
    carryOut(state, Seating.leave(state, 1, at(0)), 0);
    assertThat(RoomViews.state(state, 0).players()).extracting(Player::seat).containsExactly(2);
    assertThat(joined(state).status()).isEqualTo(Status.PLAYING);
  }

  @Test
  void anOpeningsMovesAreNobodysOwnAndStayForTheNextGuest() {
    RoomState state = joined(waiting("A1", "B2"));
    carryOut(state, Referee.move(state, 1, move("C3"), at(0)), 0);
    carryOut(state, Seating.leave(state, 2, at(0)), 0);
    assertThat(state.saved()).isEqualTo(waiting("A1", "B2").saved());
  }

  @Test
  void oneWhoLeavesAfterAMoveResignsAndIsShownAsGoneForGood() {
    RoomState state = playing("B2", "A1");
    carryOut(state, Seating.leave(state, 2, at(0)), 0);
    assertThat(result(state)).isEqualTo(Result.of(1, Result.Reason.RESIGN));
    assertThat(RoomViews.state(state, 0).players().get(1))
        .isEqualTo(new Player(2, "Bob", "O", false, true, null, null));
  }

  @Test
  void oneWhoIsAwayIsShownWithTheTimeThatIsLeftAndThenForfeits() {
    RoomState state = playing("B2", "A1");
    state.connect(2, false, 0);
    assertThat(RoomViews.state(state, 100_000).players().get(1))
        .isEqualTo(new Player(2, "Bob", "O", false, null, 200_000L, null));
    carryOut(state, Seating.expire(state, at(300)), 300);
    assertThat(result(state)).isEqualTo(Result.of(1, Result.Reason.ABANDONED));
  }
}
