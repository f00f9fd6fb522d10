package nmk.protocol.text;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Collections;
import java.util.List;
import nmk.protocol.board.Style;
import nmk.protocol.message.Card;
import nmk.protocol.message.Cell;
import nmk.protocol.message.Effect;
import nmk.protocol.message.Event;
import nmk.protocol.message.Request;
import nmk.protocol.message.Result;
import nmk.protocol.message.Rules;
import nmk.protocol.message.Size;
import nmk.protocol.message.Stats;
import nmk.protocol.message.TimeControl;
import nmk.protocol.message.Variant;
import nmk.protocol.message.View;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A person is told more than a script, and in their own notation. */
class PersonOrScriptTest {
  private final Visitor visitor = new Visitor();
  private final Visitor.Room room = new Visitor.Room();

  private void enter(boolean person) {
    visitor.style = person ? Style.TELNET : Style.PIPED;
    visitor.enter(1, room);
  }

  private static Event.Moved moved(int ply, int row, int col) {
    int seat = 2 - ply % 2;
    return new Event.Moved(
        ply, seat, new Effect.Marked(row, col, seat == 1 ? "X" : "O"), 3 - seat, null);
  }

  @ParameterizedTest
  @CsvSource({"true, a1, B3", "true, c0 r0, r 2 c 1", "true, r0c0, r 2 c 1", "false, a1, r 2 c 1"})
  void movesAndHintsAreToldAsTheLastMoveWasTyped(boolean person, String typed, String told) {
    enter(person);
    visitor.dialogue.hear(typed);
    visitor.reply(moved(1, 0, 0));
    visitor.push(moved(2, 2, 1), new Event.Hinted(new Cell(2, 1), null, null));
    assertThat(visitor.said).contains("Bob plays " + told, "hint : " + told);
  }

  @Test
  void enteringStatesTheClockAndEachVariant() {
    List<Card> hand = List.of(new Card("Owl", 1, 2, 3, 4));
    List<Variant> rules = List.of(Variant.REVERSE, Variant.PLUS);
    room.view =
        new View.Trios(1, 1, rules, List.of("."), List.of(), List.of(hand, hand), List.of(1, 1));
    room.clock = new TimeControl(90, 1);
    enter(true);
    assertThat(visitor.said.subList(0, 4))
        .satisfiesExactly(
            aim -> assertThat(aim).startsWith("Three Trios on 1x1"),
            first -> assertThat(first).startsWith("Reverse: "),
            second -> assertThat(second).startsWith("Plus: "),
            clock ->
                assertThat(clock)
                    .isEqualTo("Each player has 90 seconds, and gains 1 second a move."));
  }

  @Test
  void aScriptIsToldTheRulesOnlyIfItAsks() {
    String rule = "Get 3 in a row on 3 rows and 3 columns.";
    enter(false);
    assertThat(visitor.said).doesNotContain(rule);
    visitor.dialogue.hear("rules");
    assertThat(visitor.said).endsWith(rule);
  }

  @ParameterizedTest
  @CsvSource({"true, 1", "false, 0"})
  void theGameThatQuitResignsIsCountedForAPerson(boolean person, int games) {
    enter(person);
    visitor.dialogue.hear("quit");
    Stats lost = new Stats(1, List.of(0, 1), 0, 0);
    visitor.reply(
        new Event.Over(Result.of(2, Result.Reason.RESIGN), lost, null), new Event.Left(1));
    assertThat(visitor.said).contains("total games : " + games, "Bob wins : " + games);
  }

  @Test
  void overTelnetATallBoardIsCroppedAroundTheLastMove() {
    room.view = new View.Nmk(new Size(100, 5, 5), Rules.FREE, Collections.nCopies(100, "....."));
    room.turn = 2;
    enter(true);
    visitor.said.clear();
    visitor.push(moved(2, 70, 1));
    assertThat(visitor.said).hasSize(23).contains(" 71   .  O  .  .  .   r 70");
  }

  @Test
  void aNumberBeforeTheFileSavesThatGame() {
    enter(true);
    visitor.dialogue.hear("save 2 my game.json");
    assertThat(visitor.sent).containsExactly(new Request.GetRecord(null, 2));
    assertThat(Saving.of(Typed.of("save 2 my game.json")).file()).isEqualTo("my game.json");
    assertThat(Saving.of(Typed.of("save 2"))).isEqualTo(new Saving(null, "2"));
  }

  @ParameterizedTest
  @CsvSource({"5+3", "0.5+0", "0.02+0", "1440+3600"})
  void aClockIsNamedAsItIsTyped(String typed) {
    assertThat(TimeControl.parse(typed).spell()).isEqualTo(typed);
  }
}
