package nmk.protocol.text;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import nmk.protocol.board.Style;
import nmk.protocol.message.Card;
import nmk.protocol.message.Effect;
import nmk.protocol.message.ErrorCode;
import nmk.protocol.message.Event;
import nmk.protocol.message.Event.Refused;
import nmk.protocol.message.GameRecord;
import nmk.protocol.message.Offer;
import nmk.protocol.message.Player;
import nmk.protocol.message.Request;
import nmk.protocol.message.Rules;
import nmk.protocol.message.Settings;
import nmk.protocol.message.Size;
import nmk.protocol.message.Stats;
import nmk.protocol.message.Status;
import nmk.protocol.message.View;
import nmk.protocol.text.Stage.Ending;
import org.junit.jupiter.api.Test;

class DialogueTest implements Stage {
  private static final View BOARD =
      new View.Nmk(Size.TIC_TAC_TOE, Rules.FREE, List.of("...", "...", "..."));

  private final Dialogue dialogue = new Dialogue(this);
  private final List<String> said = new ArrayList<>();
  private Request sent;
  private String id;

  private void sitDown(View view, String symbol, Event.Over result) {
    dialogue.receive(new Event.Joined("K7QM2X", 1, "token", 300), null);
    dialogue.receive(
        new Event.State(
            "K7QM2X",
            result == null ? Status.PLAYING : Status.OVER,
            view,
            0,
            null,
            result == null ? 1 : 0,
            List.of(new Player(1, "Ann", symbol, true), new Player(2, "Bob", "O", true)),
            Stats.NONE,
            Settings.DEFAULT.against(Settings.Against.HUMAN, 3),
            null,
            null,
            null,
            null,
            result),
        null);
  }

  @Test
  void noMoveIsAskedForBetweenADeclinedOfferAndTheMoveThatDeclinedIt() {
    sitDown(BOARD, "X", null);
    dialogue.receive(new Event.Offered(Offer.DRAW, 2), null);
    dialogue.hear("A1");
    dialogue.receive(new Event.Declined(Offer.DRAW, 1), id);
    assertThat(dialogue.question()).isEmpty();
    dialogue.receive(new Event.Moved(1, 1, new Effect.Marked(0, 0, "X"), 2, null), id);
    assertThat(dialogue.canHear("board")).isTrue();
  }

  @Test
  void aRequestThatWasTooLongIsNotWaitedFor() {
    sitDown(BOARD, "X", null);
    dialogue.hear("record " + "x".repeat(200_000));
    dialogue.receive(new Refused(ErrorCode.TOO_LONG, "Skipped."), null);
    assertThat(dialogue.question()).contains("Ann input : ");
  }

  @Test
  void aServersCardTableBringsNoControlCharacters() {
    Card card = new Card("Owl", 1, 2, 3, 4);
    sitDown(
        new View.Trios(
            1,
            1,
            List.of(),
            List.of("\033"),
            List.of(new View.Trios.Laid(0, 0, card)),
            List.of(List.of(card), List.of()),
            List.of(1, 1)),
        "\033[2J",
        null);
    assertThat(String.join("", said)).contains("Owl").doesNotContain("\033");
  }

  @Test
  void aPlayerWhoseLeavingCannotBeWrittenIsStillInTheRoom() {
    sitDown(BOARD, "X", null);
    dialogue.hear("leave");
    dialogue.receive(new Refused(ErrorCode.UNAVAILABLE, "The disk is full."), id);
    assertThat(said).endsWith("The disk is full.");
    assertThat(dialogue.room()).isPresent();
    assertThat(sent).isEqualTo(new Request.Sync());
  }

  @Test
  void aLineThatWasCutOffIsNamedOnceAndNotSentAgain() {
    sitDown(BOARD, "X", null);
    said.clear();
    dialogue.hear("resign");
    dialogue.reenter();
    dialogue.reenter();
    sitDown(BOARD, "X", null);
    assertThat(said)
        .containsOnlyOnce(
            "The connection broke before \"resign\" was answered. If it has had no effect, type it again.");
    assertThat(sent).isEqualTo(new Request.Resume("K7QM2X", "token"));
  }

  @Test
  void aSpectatorComesBackUnderTheSameName() {
    Request watch = new Request.Watch("K7QM2X", "Cy");
    dialogue.send(watch);
    dialogue.receive(new Event.Joined("K7QM2X", 0, null, 300), id);
    dialogue.reenter();
    assertThat(sent).isEqualTo(watch);
  }

  @Override
  public Style style() {
    return Style.PLAIN;
  }

  @Override
  public List<String> invitation(String room, String game) {
    return List.of();
  }

  @Override
  public void say(String line) {
    said.add(line);
  }

  @Override
  public void seated(Event.Joined seat) {}

  @Override
  public String save(String file, GameRecord game) {
    return "";
  }

  @Override
  public void send(Request request, String id) {
    this.sent = request;
    this.id = id;
  }

  @Override
  public void turnedAway(Refused refusal) {}

  @Override
  public void ended(Ending ending) {}
}
