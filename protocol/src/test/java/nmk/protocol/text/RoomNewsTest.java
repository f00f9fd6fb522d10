package nmk.protocol.text;

import static nmk.protocol.text.Visitor.ANN;
import static nmk.protocol.text.Visitor.BOB;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import nmk.protocol.message.Effect;
import nmk.protocol.message.Event;
import nmk.protocol.message.Event.Said;
import nmk.protocol.message.Event.Said.Hearers;
import nmk.protocol.message.GameFilter;
import nmk.protocol.message.GameRecord;
import nmk.protocol.message.Listing;
import nmk.protocol.message.Offer;
import nmk.protocol.message.PastGame;
import nmk.protocol.message.Player;
import nmk.protocol.message.Request;
import nmk.protocol.message.Result;
import nmk.protocol.message.Rules;
import nmk.protocol.message.Settings;
import nmk.protocol.message.Setup;
import nmk.protocol.message.Size;
import nmk.protocol.message.Stats;
import nmk.protocol.message.Status;
import nmk.protocol.message.Summary;
import nmk.protocol.message.Variant;
import org.junit.jupiter.api.Test;

/** What a person is told of the others, and of the room. */
class RoomNewsTest {
  private final Visitor visitor = new Visitor();
  private final Dialogue dialogue = visitor.dialogue;
  private final List<String> said = visitor.said;
  private final Visitor.Room room = new Visitor.Room();

  @Test
  void whoeverStaysWhenSeatOneOpensAgainWaitsOn() {
    room.ply = 1;
    room.turn = 2;
    visitor.enter(2, room);
    visitor.push(new Event.Left(1));
    assertThat(dialogue.question()).isEmpty();
    room.status = Status.WAITING;
    room.ply = 0;
    room.players = List.of(BOB);
    visitor.push(room.state());
    assertThat(said)
        .endsWith(
            "Ann has left.",
            "The game has no result, and the seat is open again.",
            "Join K7QM2X",
            "Waiting for the other player...");
    assertThat(visitor.sent).isEmpty();
    dialogue.summarize();
    assertThat(said).containsSequence("player 1 wins : 0", "Bob wins : 0");
  }

  @Test
  void whoeverHasAskedForARematchStillHasASeatToComeBackTo() {
    room.status = Status.OVER;
    visitor.enter(1, room);
    assertThat(dialogue.isAskedToPlayAgain()).isTrue();
    visitor.push(new Event.Offered(Offer.AGAIN, 1));
    assertThat(dialogue.isAskedToPlayAgain()).isFalse();
  }

  @Test
  void theSittingEndsIfTheOtherPlayerLeftWhileWeWereAway() {
    room.status = Status.OVER;
    room.players = List.of(ANN, new Player(2, "Bob", "O", false, true, null, null));
    visitor.enter(1, room);
    assertThat(said).endsWith("Bob has left.");
    assertThat(visitor.sent).containsExactly(new Request.Leave());
  }

  @Test
  void anAbsenceIsToldWithItsDeadlineAndItsClocks() {
    room.paused = true;
    room.players = List.of(new Player(1, "Ann", "X", false, null, 89_500L, null), BOB);
    visitor.enter(2, room);
    visitor.push(
        new Event.Presence(1, true, null),
        new Visitor.Room().state(),
        new Event.Presence(1, false, 300_000L));
    assertThat(said)
        .containsSubsequence(
            "Ann is X, and is away. The seat is kept for 90 seconds. Bob (you) is O.",
            "The clocks wait until both players are here.",
            "Ann is back.",
            "The clocks are running.",
            "Ann has lost the connection. The seat is kept for 5 minutes.");
  }

  @Test
  void anOpponentWhoIsSeatedASecondLaterIsNotBackButOneWhoWasCutOffIs() {
    visitor.push(new Event.Entered("TA2CF3H", "Ann", "token", 300));
    room.players = List.of(ANN, new Player(2, "Bob", "O", false));
    visitor.push(new Event.Joined("K7QM2X", 1, "token", 300, "TA2CF3H", 2, 5), room.state());
    // As under swap2, where the starter places three stones at once.
    for (int ply = 1; ply <= 3; ply++) {
      visitor.push(new Event.Moved(ply, 1, new Effect.Marked(0, ply - 1, "X"), 1, null));
    }
    visitor.push(new Event.Presence(2, true, null));
    assertThat(said).contains("This is round 2 of 5.").doesNotContain("Bob is back.");
    assertThat(dialogue.scene().orElseThrow().title()).isEqualTo("round 2 of 5, 3-3-3");
    visitor.push(new Event.Presence(2, false, null), new Event.Presence(2, true, null));
    assertThat(said).endsWith("Bob has lost the connection.", "Bob is back.");
  }

  @Test
  void onlyTheSenderIsToldWhoMissedALine() {
    visitor.enter(1, room);
    dialogue.hear("chat one");
    visitor.reply(new Said(1, "Ann", "one", 1L, new Hearers(List.of(2), 0)));
    dialogue.hear("chat two");
    visitor.reply(new Said(1, "Ann", "two", 2L, new Hearers(List.of(), 0)));
    assertThat(said)
        .endsWith("<Ann> one", "<Ann> two", "Bob is away, and gets that line on coming back.");
  }

  @Test
  void aSpectatorIsToldThatThePlayersDoNotHear() {
    visitor.enter(0, room);
    visitor.push(new Said(0, "Di", "hm", 1L, new Hearers(List.of(), 1)));
    dialogue.hear("chat B2");
    visitor.reply(new Said(0, "Cy", "B2", 2L, new Hearers(List.of(), 1)));
    assertThat(said)
        .endsWith(
            "<Di, watching> hm",
            "<Cy, watching> B2",
            "The players do not hear spectators during a game. One other spectator heard you.");
  }

  @Test
  void chatThatIsToldAgainIsShownOnce() {
    visitor.enter(1, room);
    visitor.push(new Said(2, "Bob", "hi", 7L, new Hearers(List.of(1), 0)));
    dialogue.reenter();
    visitor.enter(1, room);
    visitor.push(new Said(2, "Bob", "hi", 7L, null), new Said(2, "Bob", "there?", 8L, null));
    assertThat(said).containsOnlyOnce("<Bob> hi", "<Bob> there?");
  }

  @Test
  void anAmendedNameAndAnOpeningAreToldOnEntering() {
    dialogue.send(new Request.Join("K7QM2X", "Ann"));
    room.opening = 4;
    room.players = List.of(ANN, new Player(2, "Ann (2)", "O", true));
    visitor.enter(2, room);
    assertThat(said)
        .startsWith(
            "That name is taken or cannot be seen, so you are Ann (2).",
            "The room's creator set the first 4 moves of this game.");
  }

  @Test
  void listsAndRecordsShowAnOpening() {
    Summary game = new Summary.Nmk(Size.TIC_TAC_TOE, Rules.FREE);
    visitor.push(
        new Event.Rooms(
            List.of(new Listing("K7QM2X", game, 1, Status.WAITING, List.of(BOB))), null),
        new Event.Games(
            List.of(
                new PastGame("K7QM2X", 1, game, 4, List.of(ANN, BOB), 5, 1, Result.Reason.LINE, 0)),
            null),
        new Event.Recorded(
            new GameRecord(
                "K7QM2X",
                1,
                Setup.USUAL,
                Settings.DEFAULT,
                List.of(BOB),
                1,
                List.of(),
                null,
                null)));
    assertThat(said)
        .startsWith(
            "K7QM2X  3-3-3 (opening: 1 move set)  waiting  Bob",
            "1970-01-01  K7QM2X 1  3-3-3 (opening: 4 moves set)  Ann and Bob  5 moves  Ann wins.",
            "The room's creator set the first move of this game.");
  }

  @Test
  void aDrawOnTimeSaysWhy() {
    visitor.enter(1, room);
    visitor.push(new Event.Over(Result.of(0, Result.Reason.TIME), Stats.NONE, null));
    assertThat(said)
        .endsWith(
            "Time ran out, but the other player could no longer make a line. The game is a draw.");
  }

  @Test
  void joinTakesARoomOrAGame() {
    List.of("join", "join 234567", "join 15-15-5", "join exact", "join trios", "join trios same")
        .forEach(dialogue::hear);
    assertThat(visitor.sent)
        .containsExactly(
            new Request.Join(null, null),
            new Request.Join("234567", null),
            new Request.Join(
                null,
                null,
                new GameFilter(null, new Size(15, 15, 5), null, null, null, null, null)),
            new Request.Join(null, null, new GameFilter(null, null, true, null, null, null, null)),
            new Request.Join(
                null, null, new GameFilter("trios", null, null, null, null, null, null)),
            new Request.Join(
                null,
                null,
                new GameFilter("trios", null, null, null, null, List.of(Variant.SAME), null)));
  }
}
