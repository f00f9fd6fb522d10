package nmk.server.ai.trios;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.Gson;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import nmk.protocol.message.Card;
import nmk.protocol.message.CardPlay;
import nmk.protocol.message.Effect;
import nmk.protocol.message.Setup;
import nmk.protocol.message.Variant;
import nmk.server.ai.trios.TriosSolver.Verdict;
import nmk.server.game.trios.TriosGame;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Games and solutions that another program computed. */
@Tag("shared")
class ReferenceDataTest {
  record Step(String card, int row, int col, List<List<Integer>> flipped, List<Integer> score) {
    CardPlay play() {
      return new CardPlay(card, row, col);
    }
  }

  record Sample(
      List<String> grid,
      List<Card> cards,
      List<String> rules,
      List<Step> moves,
      List<String> board,
      int winner,
      int margin,
      List<CardPlay> best) {
    TriosGame start() {
      return new TriosGame(
          new Setup.Trios(grid, cards, Variant.parse(String.join(",", rules)), false), 1, 0);
    }
  }

  private static Stream<Sample> read(String file) throws IOException {
    return Files.readAllLines(Path.of(System.getProperty("nmk.shared"), "trios", file)).stream()
        .map(line -> new Gson().fromJson(line, Sample.class));
  }

  static Stream<Sample> games() throws IOException {
    return read("games.jsonl");
  }

  static Stream<Sample> solved() throws IOException {
    return Stream.concat(read("solved.jsonl"), read("deals.jsonl"));
  }

  @ParameterizedTest(name = "{index}")
  @MethodSource("games")
  void aGameReplaysWithTheSameFlipsAndScores(Sample sample) {
    TriosGame game = sample.start();
    for (Step step : sample.moves()) {
      assertThat(game.objection(step.play())).isEmpty();
      Effect.Placed effect = game.play(step.play());
      assertThat(effect.flipped().stream().map(cell -> List.of(cell.row(), cell.col())).toList())
          .isEqualTo(step.flipped());
      assertThat(effect.score()).isEqualTo(step.score());
    }
    assertThat(game.view().board()).isEqualTo(sample.board());
    assertThat(game.result().winner()).isEqualTo(sample.winner());
  }

  @ParameterizedTest(name = "{index}")
  @MethodSource("solved")
  void aPositionGetsItsMarginAndItsBestMoves(Sample sample) {
    TriosGame game = sample.start();
    sample.moves().forEach(step -> game.play(step.play()));
    assertThat(TriosSolver.value(game)).isEqualTo(sample.margin());
    assertThat(
            TriosSolver.margins(game)
                .filter(verdict -> verdict.margin() >= sample.margin())
                .map(Verdict::play))
        .containsExactlyInAnyOrderElementsOf(sample.best());
  }
}
