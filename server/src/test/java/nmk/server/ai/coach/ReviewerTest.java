package nmk.server.ai.coach;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import nmk.protocol.board.Notation;
import nmk.protocol.message.CardPlay;
import nmk.protocol.message.Event;
import nmk.protocol.message.Setup;
import nmk.protocol.message.Slip;
import nmk.server.ai.nmk.Analyser;
import nmk.server.ai.nmk.eval.WeightsFile;
import nmk.server.ai.nmk.search.TranspositionTable;
import nmk.server.ai.trios.TriosSolver;
import nmk.server.game.Game;
import nmk.server.game.nmk.NmkGame;
import nmk.server.game.nmk.Positions;
import nmk.server.game.trios.TriosGame;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ReviewerTest {
  private static List<Event.Reviewed> review(Game game) {
    Analyser analyser = new Analyser(WeightsFile.shipped(), new TranspositionTable(1 << 16));
    List<Event.Reviewed> verdicts = new ArrayList<>();
    new Reviewer(new Analyst(analyser, () -> false), 3000).review(game, 0, verdicts::addFirst);
    return verdicts;
  }

  private static List<Event.Reviewed> review(String board, String cells) {
    Game game = new NmkGame(Positions.size(board), 1);
    Stream.of(cells.split(" ", -1)).forEach(cell -> game.play(Notation.parse(cell).orElseThrow()));
    return review(game);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          3-3-3   | B2 B1                   | It lets X force a win in 3, beginning with
          3-3-3   | B2 A1 B1 C3             | It leaves the two on B1 to B2 unblocked.
          3-3-3   | B2 A1 B1 C3 C1          | It misses the win at B3.
          15-15-5 | H8 H9 I8 I9 J8 A1       | It leaves the open three on H8 to J8.
          15-15-5 | H8 H9 I8 I9 J8 A1 O15   | It misses a forced win in 2, which begins with
          """)
  void theLastMoveIsMarkedAndItsFaultIsNamed(String board, String cells, String reason) {
    Event.Reviewed last = review(board, cells).getLast();
    assertThat(last.reason()).startsWith(reason);
    assertThat(last.mark()).isNotNull();
    assertThat(last.better().move()).isEqualTo(last.best()).isNotEqualTo(last.after().move());
  }

  @Test
  void inALongGameTheWorstMoveIsToldFirstAndEachOnce() {
    List<Event.Reviewed> lastToldFirst =
        review(
            "15-15-5",
            "H8 H9 I8 I9 J8 A1 G8 A3 O1 O3 O5 O7 O9 O11 O13 A15 C15 E15 G15 I15 K15 M15");
    assertThat(lastToldFirst.getLast().ply()).isLessThanOrEqualTo(6);
    assertThat(lastToldFirst.getLast().mark()).isNotNull();
    assertThat(lastToldFirst).extracting(Event.Reviewed::ply).hasSize(22).doesNotHaveDuplicates();
  }

  @Test
  void aPerfectDrawHasNoMarkAndAnEvenChanceThroughout() {
    assertThat(review("3-3-3", "B2 A1 C3 C1 B1 B3 A2 C2"))
        .hasSize(8)
        .allMatch(move -> move.mark() == null && move.after().chance() == 0.5);
  }

  @Test
  void theChanceIsForXWhoeverHasMoved() {
    assertThat(review("3-3-3", "B2 A1 C3 C1 A2 B1"))
        .extracting(move -> move.after().chance())
        .containsExactly(0.5, 0.5, 0.5, 0.5, 0.0, 0.0);
  }

  @Test
  void theMarginsOfThreeTriosAreTheSolversAndEachLostResultIsMarked() {
    TriosGame game = new TriosGame(Setup.Trios.DEFAULT, 1, 5);
    List<Integer> forRed = new ArrayList<>(List.of(TriosSolver.value(game)));
    for (int cell = 0; cell < 8; cell++) {
      String card = game.view().hands().get(game.turn() - 1).getFirst().name();
      game.play(new CardPlay(card, cell / 3, cell % 3));
      forRed.add(TriosSolver.value(game) * (game.turn() == 1 ? 1 : -1));
    }
    for (Event.Reviewed move : review(game)) {
      int now = forRed.get(move.ply());
      assertThat(move.after().margin()).isEqualTo(now);
      assertThat(move.mark() == Slip.BLUNDER)
          .isEqualTo(Integer.signum(now) != Integer.signum(forRed.get(move.ply() - 1)));
    }
  }
}
