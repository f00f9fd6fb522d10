package nmk.server.ai.trios;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.util.List;
import java.util.Random;
import nmk.protocol.message.Setup;
import nmk.server.ai.trios.TriosSolver.Verdict;
import nmk.server.game.trios.Deals;
import nmk.server.game.trios.Position;
import nmk.server.game.trios.TriosGame;
import org.junit.jupiter.api.Test;

class TriosSolverTest {
  @Test
  void theSolverAgreesWithPlainMinimax() {
    Random random = new Random(1);
    for (int round = 0; round < 60; round++) {
      int emptyCells = 1 + round % 6;
      TriosGame game =
          round < 36
              ? Deals.random(3, 9 - emptyCells, random)
              : Deals.random(4, 15 - emptyCells, random);
      List<Verdict> expected =
          Deals.moves(game).stream()
              .map(play -> {
                TriosGame next = game.copy();
                next.play(play);
                return new Verdict(play, -minimax(next.position()));
              })
              .toList();
      assertThat(TriosSolver.margins(game)).isEqualTo(expected);
      assertThat(TriosSolver.value(game)).isEqualTo(minimax(game.position()));
    }
  }

  private static int minimax(Position position) {
    int best = position.emptyCount() == 0 ? position.margin() : Integer.MIN_VALUE;
    for (int move : Move.all(position)) {
      position.play(Move.card(move), Move.cell(move));
      best = Math.max(best, -minimax(position));
      position.undo();
    }
    return best;
  }

  @Test
  void everyMoveOnTheCheckerboardDraws() {
    List<String> grid = List.of("CXCXC", "XCXCX", "CXCXC", "XCXCX", "CXCXC");
    TriosGame game = new TriosGame(new Setup.Trios(grid, null, List.of(), true), 1, 1);
    assertThat(TriosSolver.margins(game))
        .hasSize(7 * 13)
        .allMatch(verdict -> verdict.margin() == 0);
  }

  @Test
  void aGridThatCannotBeSolvedIsRefused() {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> TriosSolver.value(Deals.stock(5, 1)))
        .withMessageContaining("has 25");
  }
}
