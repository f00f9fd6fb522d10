package nmk.server.game.trios;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.Random;
import java.util.stream.LongStream;
import nmk.protocol.message.Card;
import nmk.protocol.message.CardPlay;
import nmk.protocol.message.Cell;
import nmk.protocol.message.Effect;
import nmk.protocol.message.Result;
import nmk.protocol.message.Setup;
import nmk.protocol.message.Variant;
import nmk.protocol.message.View;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TriosGameTest {
  /** Deals cards named 0, 1 and so on, each with one value on all its sides. */
  private static TriosGame row(String row, String rules, int... values) {
    Card[] cards = new Card[values.length];
    Arrays.setAll(cards, i -> new Card("" + i, values[i], values[i], values[i], values[i]));
    return new TriosGame(
        new Setup.Trios(List.of(row), List.of(cards), Variant.parse(rules), false), 1, 0);
  }

  @ParameterizedTest
  @CsvSource({
    "'', 10, 1, true", "'', 1, 10, false", "'', 5, 5, false",
    "reverse, 1, 10, true", "reverse, 6, 5, false", "reverse, 5, 5, false",
    "fallen_ace, 1, 10, true", "fallen_ace, 10, 1, false", "fallen_ace, 10, 2, true",
    "reverse fallen_ace, 10, 1, true", "reverse fallen_ace, 1, 10, false",
        "reverse fallen_ace, 1, 9, true"
  })
  void theVariantsDecideWhatBeatsWhat(String rules, int attacker, int defender, boolean flips) {
    TriosGame game = row("CCC", rules, defender, 1, attacker, 1);
    game.play(new CardPlay("0", 0, 0));
    assertThat(game.play(new CardPlay("2", 0, 1)).flipped()).hasSize(flips ? 1 : 0);
  }

  @ParameterizedTest
  @CsvSource({"'', 5, RRB", "same, 5, RRR", "same, 4, RRB", "plus, 4, RRR"})
  void sameAndPlusCountTheMoversOwnCard(String rules, int placed, String board) {
    TriosGame game = row("CCC", rules, 5, placed, 5, 1);
    game.play(new CardPlay("0", 0, 0));
    game.play(new CardPlay("2", 0, 2));
    game.play(new CardPlay("1", 0, 1));
    assertThat(game.view().board()).containsExactly(board);
  }

  @Test
  void aFlippedCardAttacksInItsTurn() {
    TriosGame game = row("CCCCC", "", 2, 3, 1, 1, 4, 1);
    game.play(new CardPlay("0", 0, 0));
    game.play(new CardPlay("3", 0, 4));
    game.play(new CardPlay("1", 0, 1));
    assertThat(game.play(new CardPlay("4", 0, 2)).flipped())
        .containsExactly(new Cell(0, 0), new Cell(0, 1));
  }

  @Test
  void anIllegalMoveIsRefusedByItsCause() {
    TriosGame game = row("CXCC", "", 1, 1, 1, 1);
    game.play(new CardPlay("0", 0, 0));
    assertThat(game.objection(new CardPlay("2", 0, 0)).orElseThrow()).contains("taken");
    assertThat(game.objection(new CardPlay("2", 0, 1)).orElseThrow()).contains("hole");
    assertThat(game.objection(new CardPlay("2", -1, 2)).orElseThrow()).contains("off the grid");
    assertThat(game.objection(new CardPlay("1", 0, 2)).orElseThrow()).contains("your hand");
    assertThat(game.objection(new Cell(0, 2)).orElseThrow()).contains("a card");
    assertThat(game.objection(new CardPlay("2", 0, 2))).isEmpty();
  }

  @Test
  void viewsFollowEffectsScoresAddUpAndUndoRestores() {
    Random random = new Random(1);
    for (int round = 0; round < 100; round++) {
      TriosGame game = Deals.random(1 + round % 5, 0, random);
      Deque<View> earlier = new ArrayDeque<>();
      while (game.result() == null) {
        earlier.push(game.view());
        Effect.Placed effect = game.play(Deals.anyMove(game, random));
        assertThat(game.view())
            .isEqualTo(earlier.peek().after(effect))
            .isEqualTo(game.copy().view());
        assertThat(game.move(game.ply())).isEqualTo(effect.play());
        assertThat(effect.score()).containsExactly(owned(game, 1), owned(game, 2));
        assertThat(owned(game, 1) + owned(game, 2)).isEqualTo(game.setup().cards().size());
      }
      int margin = Deals.margin(game, 1);
      assertThat(game.result())
          .isEqualTo(Result.of(margin == 0 ? 0 : margin > 0 ? 1 : 2, Result.Reason.CARDS));
      while (!earlier.isEmpty()) {
        game.undo();
        assertThat(game.view()).isEqualTo(earlier.pop());
      }
    }
  }

  private static int owned(TriosGame game, int seat) {
    String onGrid =
        String.join("", game.view().board()).replaceAll("[^" + game.symbol(seat) + "]", "");
    return onGrid.length() + game.view().hands().get(seat - 1).size();
  }

  @Test
  void theShuffleNeverChanges() {
    assertThat(Deals.stock(3, 1).setup().cards().stream().map(Card::name))
        .containsExactly(
            "Eagle", "Duck", "Koala", "Goose", "Lark", "Otter", "Lynx", "Moth", "Cobra", "Owl");
  }

  @Test
  void theStockDeckNeverChanges() {
    List<Card> deck = StockDeck.ofAtLeast(400);
    List<String> described =
        deck.stream()
            .map(c -> c.name() + List.of(c.north(), c.south(), c.east(), c.west()))
            .toList();
    assertThat(described.hashCode()).isEqualTo(-1660917775);
    assertThat(deck).allMatch(c -> c.north() + c.south() + c.east() + c.west() == 22);
  }

  @Test
  void neighbouringSeedsBeginWithEveryCard() {
    assertThat(
            LongStream.range(0, 500)
                .mapToObj(seed -> Deals.stock(3, seed).setup().cards().get(0))
                .distinct())
        .hasSize(50);
  }

  @Test
  void theSetupDealsTheSameGameAgain() {
    TriosGame game = Deals.stock(20, 7);
    assertThat(new TriosGame(game.setup(), 1, 8).view()).isEqualTo(game.view());
  }
}
