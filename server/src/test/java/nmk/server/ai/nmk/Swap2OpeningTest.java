package nmk.server.ai.nmk;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import nmk.protocol.board.Notation;
import nmk.protocol.message.Action;
import nmk.protocol.message.Cell;
import nmk.protocol.message.Rules;
import nmk.protocol.message.Size;
import nmk.protocol.message.Take;
import nmk.protocol.message.Variant;
import nmk.server.ai.Effort;
import nmk.server.game.nmk.NmkGame;
import nmk.server.game.nmk.Position;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class Swap2OpeningTest {
  private static final Size GOMOKU = new Size(15, 15, 5);
  private final NmkOpponent engine = new NmkOpponent(1);

  @ParameterizedTest
  @CsvSource({"H8 A1 H9, X", "A1 H8 O15, O", "H8 H9 J9 A1 J8, X", "A1 H8 O15 H9 A15, O"})
  void everyLevelTakesTheBetterSide(String stones, Take better) {
    Position position = Position.empty(GOMOKU);
    for (String stone : stones.split(" ", -1)) {
      position.play(Notation.parse(stone).orElseThrow());
    }
    for (int level = 1; level <= 5; level++) {
      assertThat(engine.swap2(position, new Effort(level, 30, 1L)).side().action())
          .isEqualTo(new Action.Choice(better));
    }
  }

  @Test
  void itsOpeningsDifferAndALongerSearchFindsThemNearlyLevel() {
    Set<List<Cell>> openings = new HashSet<>();
    double imbalance = 0;
    for (long seed = 0; seed < 6; seed++) {
      Position position = Position.empty(GOMOKU);
      List<Cell> opening = engine.swap2Turn(position, new Effort(5, 300, seed));
      openings.add(opening);
      opening.forEach(position::play);
      Variation best = engine.bestLines(position, new Effort(5, 300, seed), 1).getFirst();
      imbalance += Math.abs(best.chance() - 0.5) / 6;
    }
    assertThat(openings).hasSize(6);
    assertThat(imbalance).isLessThan(0.1);
  }

  @ParameterizedTest
  @CsvSource({"1,7,4", "2,5,5", "4,4,4", "100,100,5", "12,12,9"})
  void itPlaysTheWholeOpeningOnAnyBoard(int rows, int cols, int k) {
    for (long seed = 0; seed < 3; seed++) {
      NmkGame game =
          new NmkGame(new Size(rows, cols, k), new Rules(false, List.of(Variant.SWAP2)), 1);
      while (game.hasOpenSides() && game.result() == null) {
        Action action = engine.choose(game.copy(), new Effort(3, 5, seed));
        if (action instanceof Action.Choice choice) {
          assertThat(game.choices()).contains(choice.take());
          game.choose(game.choices().getLast());
        } else {
          assertThat(game.objection((Cell) action)).isEmpty();
          game.play((Cell) action);
        }
      }
    }
  }
}
