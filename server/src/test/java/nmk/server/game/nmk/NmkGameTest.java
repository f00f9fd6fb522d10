package nmk.server.game.nmk;

import static nmk.server.game.nmk.Positions.size;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import nmk.protocol.message.Cell;
import nmk.protocol.message.Effect;
import nmk.protocol.message.Result;
import nmk.protocol.message.Size;
import nmk.server.game.Game;
import org.junit.jupiter.api.Test;

class NmkGameTest {
  private final Game game = new NmkGame(Size.TIC_TAC_TOE, 2);

  @Test
  void theStarterPlaysX() {
    assertThat(game.turn()).isEqualTo(2);
    assertThat(List.of(game.symbol(1), game.symbol(2))).containsExactly("O", "X");
    assertThat(game.play(new Cell(0, 1))).isEqualTo(new Effect.Marked(0, 1, "X"));
    assertThat(game.turn()).isEqualTo(1);
    assertThat(game.view().board()).containsExactly(".X.", "...", "...");
  }

  @Test
  void aWinNamesTheSeatAndTheCellsInOrderUntilItIsUndone() {
    List.of(new Cell(2, 0), new Cell(0, 0), new Cell(0, 2), new Cell(0, 1), new Cell(1, 1))
        .forEach(game::play);
    assertThat(game.result())
        .isEqualTo(Result.ofLine(2, List.of(new Cell(0, 2), new Cell(1, 1), new Cell(2, 0))));
    game.undo();
    assertThat(game.result()).isNull();
  }

  @Test
  void aTakenCellAndOneOffTheBoardMeetAnObjection() {
    game.play(new Cell(1, 1));
    assertThat(game.objection(new Cell(1, 1)).orElseThrow()).contains("taken");
    for (Cell cell : List.of(new Cell(-1, 0), new Cell(0, -1), new Cell(3, 0), new Cell(0, 3))) {
      assertThat(game.objection(cell).orElseThrow()).contains("off the board");
    }
    assertThat(game.objection(new Cell(2, 2))).isEmpty();
  }

  @Test
  void aBoardThatNobodyCanWinIsDrawnByTheFirstMove() {
    Game hopeless = new NmkGame(size("1-3-3"), 1);
    assertThat(hopeless.result()).isNull();
    hopeless.play(new Cell(0, 0));
    assertThat(hopeless.result()).isEqualTo(Result.of(0, Result.Reason.DEAD));
  }

  @Test
  void aCopyGoesItsOwnWay() {
    game.play(new Cell(0, 0));
    Game copy = game.copy();
    copy.undo();
    copy.play(new Cell(2, 2));
    assertThat(copy.view().board()).containsExactly("...", "...", "..X");
    game.undo();
    assertThat(game.view().board()).containsOnly("...");
  }
}
