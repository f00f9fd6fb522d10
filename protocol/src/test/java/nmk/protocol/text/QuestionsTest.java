package nmk.protocol.text;

import static nmk.protocol.message.Offer.AGAIN;
import static nmk.protocol.message.Offer.DRAW;
import static nmk.protocol.message.Offer.UNDO;
import static org.assertj.core.api.Assertions.assertThat;

import nmk.protocol.message.ErrorCode;
import nmk.protocol.message.Event;
import nmk.protocol.message.Event.Declined;
import nmk.protocol.message.Event.Offered;
import nmk.protocol.message.Request;
import nmk.protocol.message.Result;
import nmk.protocol.message.Stats;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Bob answers Ann's questions, on her turn. */
class QuestionsTest {
  private static final String DRAW_OFFER = "Ann offers a draw. Type yes or no.";
  private static final Event OVER =
      new Event.Over(Result.of(2, Result.Reason.RESIGN), Stats.NONE, null);

  private final Visitor bob = new Visitor();
  private final Dialogue dialogue = bob.dialogue;
  private final Visitor.Room room = new Visitor.Room();

  @BeforeEach
  void sitDown() {
    bob.enter(2, room);
  }

  @Test
  void anAnswerNamesItsOffer() {
    bob.push(new Offered(UNDO, 1));
    dialogue.hear("no");
    bob.reply(new Declined(UNDO, 2));
    bob.push(new Offered(DRAW, 1));
    dialogue.hear("yes");
    bob.reply(OVER);
    bob.push(new Offered(AGAIN, 1));
    dialogue.hear("Y");
    assertThat(bob.sent)
        .containsExactly(
            new Request.Decline(UNDO), new Request.Accept(DRAW), new Request.Accept(AGAIN));
  }

  @Test
  void aQuestionThatTookAnothersPlaceIsAskedAgain() {
    bob.push(new Offered(UNDO, 1), new Offered(DRAW, 1));
    bob.said.clear();
    dialogue.hear("yes");
    assertThat(bob.sent).isEmpty();
    assertThat(bob.said).hasSize(2).endsWith(DRAW_OFFER);
    dialogue.hear("yes");
    assertThat(bob.sent).containsExactly(new Request.Accept(DRAW));
  }

  @Test
  void aNoToADrawDoesNotEndTheSitting() {
    bob.push(new Offered(DRAW, 1), OVER);
    dialogue.hear("no");
    assertThat(bob.sent).isEmpty();
    assertThat(dialogue.question()).contains(Sentences.PLAY_AGAIN);
  }

  @Test
  void anOfferThatIsRepeatedIsTheSameQuestion() {
    bob.push(new Offered(DRAW, 1));
    long seen = dialogue.questionsAsked();
    bob.push(new Offered(DRAW, 1));
    dialogue.hear("yes", seen);
    assertThat(bob.sent).containsExactly(new Request.Accept(DRAW));
  }

  @Test
  void noLineThatWasBegunBeforeTheQuestionAnswersIt() {
    long seen = dialogue.questionsAsked();
    bob.push(new Offered(DRAW, 1));
    dialogue.hear("yes", seen);
    dialogue.hear("yes", seen);
    assertThat(bob.sent).isEmpty();
  }

  @Test
  void aDoubledAnswerDoesNothing() {
    bob.push(OVER);
    dialogue.hear("yes");
    bob.reply(new Offered(AGAIN, 2));
    dialogue.hear("yes");
    assertThat(bob.sent).containsExactly(new Request.Again());
    assertThat(bob.said).endsWith("There is no question to answer now, so nothing has changed.");
  }

  @Test
  void anAnswerThatCrossedANewQuestionIsFollowedByThatQuestion() {
    bob.push(new Offered(UNDO, 1));
    dialogue.hear("yes");
    bob.push(new Offered(DRAW, 1));
    bob.reply(new Event.Refused(ErrorCode.NOT_ALLOWED, "Not open."));
    assertThat(bob.said).endsWith("Not open.", DRAW_OFFER);
    dialogue.hear("no");
    assertThat(bob.sent).endsWith(new Request.Decline(DRAW));
  }

  @Test
  void anUndoOfAnotherMoveIsANewQuestionAfterAReconnection() {
    bob.push(new Offered(UNDO, 1));
    dialogue.reenter();
    room.ply = 2;
    room.offer = new Offered(UNDO, 1);
    bob.enter(2, room);
    dialogue.hear("yes");
    assertThat(bob.sent).containsExactly(new Request.Resume("K7QM2X", "token"));
  }

  @Test
  void aScriptPlaysAgainThoughAnOfferPassedWhileItWasNotRead() {
    bob.piped = true;
    bob.push(new Offered(DRAW, 1), OVER);
    dialogue.hear("yes");
    assertThat(bob.sent).containsExactly(new Request.Again());
  }
}
