package nmk.server.room.rules;

import static nmk.server.room.rules.States.at;
import static nmk.server.room.rules.States.carryOut;
import static nmk.server.room.rules.States.joined;
import static nmk.server.room.rules.States.move;
import static nmk.server.room.rules.States.result;
import static nmk.server.room.rules.States.waiting;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import nmk.protocol.message.Offer;
import nmk.protocol.message.Result;
import nmk.protocol.message.Rules;
import nmk.protocol.message.Setup;
import nmk.protocol.message.Size;
import nmk.protocol.message.Status;
import nmk.protocol.message.Take;
import nmk.protocol.message.Variant;
import org.junit.jupiter.api.Test;

/** Ann has placed the three stones of swap2, and Bob is to choose. */
class ChoicesTest {
  private final RoomState state =
      joined(
          waiting(
              new Setup.Nmk(new Size(9, 9, 5), new Rules(false, List.of(Variant.SWAP2))),
              "E5",
              "E6",
              "G7"));

  @Test
  void aChoiceTakesTheChoosersTimeAndAnUndoGivesItBack() {
    carryOut(state, Referee.choose(state, 2, Take.X, at(3)), 3);
    assertThat(Clocks.at(state, 4000)).containsExactly(9000L, 7000L);
    carryOut(state, Referee.move(state, 1, move("A1"), at(5)), 5);
    carryOut(state, Offers.offer(state, 2, Offer.UNDO, 0, at(5)), 5);
    carryOut(state, Offers.accept(state, 1, Offer.UNDO, 0, at(5)), 5);
    assertThat(state.ply()).isEqualTo(3);
    assertThat(state.game().choices()).hasSize(3);
    assertThat(Clocks.at(state, 5000)).containsExactly(10_000L, 10_000L);
  }

  @Test
  void whoChoosesTooLateLosesOnTime() {
    carryOut(state, Referee.choose(state, 2, Take.X, at(11)), 11);
    assertThat(result(state)).isEqualTo(Result.of(1, Result.Reason.TIME));
  }

  @Test
  void whoLeavesAfterChoosingResigns() {
    carryOut(state, Referee.choose(state, 2, Take.O, at(1)), 1);
    carryOut(state, Seating.leave(state, 2, at(1)), 1);
    assertThat(result(state)).isEqualTo(Result.of(1, Result.Reason.RESIGN));
  }

  @Test
  void aSeatThatOpensAgainBringsTheChoiceBack() {
    carryOut(state, Referee.choose(state, 2, Take.X, at(1)), 1);
    carryOut(state, Seating.leave(state, 1, at(1)), 1);
    assertThat(state.status()).isEqualTo(Status.WAITING);
    assertThat(state.game().taken()).isEmpty();
  }
}
