package nmk.protocol.board;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import nmk.protocol.message.Card;
import nmk.protocol.message.Effect;
import nmk.protocol.message.Player;
import nmk.protocol.message.View;
import org.junit.jupiter.api.Test;

class CardTableTest {
  private static final List<Player> PLAYERS =
      List.of(new Player(1, "Ann", "R", true), new Player(2, "Bob", "B", true));

  private static View.Trios dealt(int rows, int cols, String name) {
    int each = (rows * cols + 1) / 2;
    List<List<Card>> hands =
        List.of(
            IntStream.range(0, each).mapToObj(i -> new Card(name + i, 1, 2, 3, 10)).toList(),
            IntStream.range(0, each).mapToObj(i -> new Card("b" + i, 4, 5, 6, 7)).toList());
    List<String> board = Collections.nCopies(rows, ".".repeat(cols));
    return new View.Trios(rows, cols, List.of(), board, List.of(), hands, List.of(each, each));
  }

  private static Style window(int width, int height) {
    return new Style(Style.Medium.FULL_SCREEN, Notation.LETTERS, false, width, height);
  }

  @Test
  void aListOfCardsGivesTheValuesInTheOrderOfItsHeading() {
    Drawing table =
        new CardTable(dealt(1, 3, "Owl"), PLAYERS, window(60, 5), null).draw(Focus.LAST_MOVE);
    assertThat(table.lines().subList(0, 2))
        .containsExactly(
            "      A     B     C    Red      N E S W Blue     N E S W",
            "         |     |         1 Owl0 1 3 2 A   1 b0   4 6 5 7");
  }

  @Test
  void anyDealFitsAnyWindowStaysPutAndShowsTheCardThatIsPointedAt() {
    Random random = new Random(16);
    for (int trial = 0; trial < 600; trial++) {
      int most = trial % 4 == 0 ? 10 : 3;
      int rows = 1 + 2 * random.nextInt(most);
      int cols = 1 + 2 * random.nextInt(most);
      View.Trios start = dealt(rows, cols, "r".repeat(1 + random.nextInt(28)));
      List<Card> hand = start.hands().getFirst();
      int place = random.nextInt(hand.size());
      String card = hand.get(place).name();
      Style style = window(random.nextInt(45, 200), random.nextInt(6, 60));

      Drawing table =
          new CardTable(start, PLAYERS, style, null).draw(new Focus(null, null, card, null));

      List<String> lines = table.lines();
      assertThat(table.width()).isLessThanOrEqualTo(style.width());
      assertThat(lines)
          .hasSizeLessThanOrEqualTo(style.height())
          .allMatch(line -> line.length() <= table.width());
      String marked = lines.stream().filter(l -> l.contains(">")).findFirst().orElseThrow();
      assertThat(table.cardAt(1, marked.indexOf('>'), lines.indexOf(marked))).hasValue(place);

      Effect.Placed move = new Effect.Placed(card, 0, 0, "R", List.of(), start.score());
      Drawing next =
          new CardTable((View.Trios) start.after(move), PLAYERS, style, move).draw(Focus.LAST_MOVE);
      assertThat(next.lines()).hasSameSizeAs(lines).anyMatch(line -> line.contains("["));
      assertThat(next.width()).isEqualTo(table.width());
    }
  }
}
