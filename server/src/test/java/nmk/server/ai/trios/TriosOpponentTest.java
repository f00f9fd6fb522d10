package nmk.server.ai.trios;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Random;
import nmk.protocol.message.CardPlay;
import nmk.server.ai.Effort;
import nmk.server.game.trios.Deals;
import nmk.server.game.trios.TriosGame;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TriosOpponentTest {
  private static CardPlay choose(TriosGame game, int level, int think, long seed) {
    return new TriosOpponent().choose(game.copy(), new Effort(level, think, seed));
  }

  @ParameterizedTest
  @ValueSource(ints = {2, 3, 4})
  void eachLevelScores65PercentAgainstTheOneBelow(int level) {
    int halfPoints = 0;
    for (int deal = 0; deal < 200; deal++) {
      for (int seat = 1; seat <= 2; seat++) {
        TriosGame game = Deals.stock(3, deal);
        while (game.result() == null) {
          game.play(choose(game, game.turn() == seat ? level : level - 1, 1000, deal));
        }
        halfPoints += 1 + Integer.signum(Deals.margin(game, seat));
      }
    }
    assertThat(halfPoints / 800.0).isGreaterThanOrEqualTo(0.65);
  }

  @Test
  void levelTwoFlipsTheMost() {
    Random random = new Random(2);
    for (int ply = 0; ply < 25; ply++) {
      TriosGame game = Deals.random(5, ply, random);
      int flips = game.copy().play(choose(game, 2, 1000, ply)).flipped().size();
      assertThat(Deals.moves(game))
          .allMatch(move -> game.copy().play(move).flipped().size() <= flips);
    }
  }

  @Test
  void levelFiveKeepsTheExactValueAtEveryMoveOfThreeByThree() {
    Random random = new Random(3);
    for (int round = 0; round < 8; round++) {
      TriosGame game = Deals.random(3, round % 2, random);
      int value = TriosSolver.value(game);
      while (game.result() == null) {
        game.play(choose(game, 5, 1000, round));
        value = -value;
        assertThat(TriosSolver.value(game)).isEqualTo(value);
      }
    }
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 2, 3, 4, 5})
  void aSeededAnswerIsLegalAndRepeats(int level) {
    for (int side : new int[] {1, 4, 20}) {
      TriosGame game = Deals.random(side, side - 1, new Random(side));
      CardPlay answer = choose(game, level, 20, 9);
      assertThat(game.objection(answer)).isEmpty();
      assertThat(choose(game, level, 20, 9)).isEqualTo(answer);
    }
  }

  @ParameterizedTest
  @ValueSource(ints = {2, 3, 4, 20})
  void aStoppedSearchStillAnswers(int side) {
    TriosGame game = Deals.random(side, 2, new Random(side));
    Effort stopped = new Effort(5, Integer.MAX_VALUE, null, () -> true);
    assertThat(game.objection(new TriosOpponent().choose(game.copy(), stopped))).isEmpty();
  }
}
