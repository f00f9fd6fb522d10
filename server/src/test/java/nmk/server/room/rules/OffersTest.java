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
import nmk.protocol.message.ErrorCode;
import nmk.protocol.message.Event;
import nmk.protocol.message.Offer;
import nmk.protocol.message.Result;
import org.junit.jupiter.api.Test;

class OffersTest {
  private final RoomState state = playing("A1", "B2");

  private List<Event> offer(int seat, Offer offer) {
    return carryOut(state, Offers.offer(state, seat, offer, 0, at(0)), 0);
  }

  private Verdict accept(int seat, Offer offer) {
    return Offers.accept(state, seat, offer, 0, at(0));
  }

  @Test
  void anAnswerToAnUndoDoesNotAnswerTheDrawThatTookItsPlace() {
    offer(1, Offer.UNDO);
    offer(1, Offer.DRAW);
    assertThat(refusal(accept(2, Offer.UNDO))).isEqualTo(ErrorCode.NOT_ALLOWED);
    assertThat(refusal(Offers.decline(state, 2, Offer.UNDO))).isEqualTo(ErrorCode.NOT_ALLOWED);
    carryOut(state, accept(2, Offer.DRAW), 0);
    assertThat(result(state)).isEqualTo(Result.of(0, Result.Reason.AGREED));
  }

  @Test
  void anAcceptanceThatComesTwiceMakesNoOffer() {
    offer(2, Offer.UNDO);
    carryOut(state, accept(1, Offer.UNDO), 0);
    assertThat(state.ply()).isOne();
    assertThat(refusal(accept(1, Offer.UNDO))).isEqualTo(ErrorCode.NOT_ALLOWED);
  }

  @Test
  void nobodyAcceptsTheirOwnOffer() {
    offer(1, Offer.DRAW);
    assertThat(refusal(accept(1, Offer.DRAW))).isEqualTo(ErrorCode.NOT_ALLOWED);
  }

  @Test
  void theSameRequestFromBothIsAnAgreement() {
    offer(1, Offer.UNDO);
    offer(2, Offer.UNDO);
    assertThat(state.ply()).isZero();
  }

  @Test
  void aMoveDeclinesTheOthersOfferAndLeavesOnesOwnDraw() {
    offer(1, Offer.DRAW);
    carryOut(state, Referee.move(state, 1, move("C1"), at(0)), 0);
    assertThat(carryOut(state, Referee.move(state, 2, move("B1"), at(0)), 0))
        .startsWith(new Event.Declined(Offer.DRAW, 2));
  }

  @Test
  void anUndoIntoTheOpeningShortensIt() {
    RoomState preset = joined(waiting("A1", "B2", "C3"));
    carryOut(preset, Offers.offer(preset, 1, Offer.UNDO, 0, at(0)), 0);
    carryOut(preset, Offers.accept(preset, 2, Offer.UNDO, 0, at(0)), 0);
    assertThat(preset.sitting().opening()).isEqualTo(2);
  }
}
