package nmk.server.ai.coach;

import static nmk.server.game.nmk.Positions.exactPosition;
import static nmk.server.game.nmk.Positions.position;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import nmk.protocol.message.Cell;
import nmk.server.ai.nmk.Analysis;
import nmk.server.game.nmk.Position;
import org.junit.jupiter.api.Test;

class ExplanationTest {
  @Test
  void aWinOutranksABlock() {
    assertThat(reason(position(3, "XX.OO"), 2, 1)).isEqualTo("wins");
    assertThat(reason(position(3, "X.X.OO"), 3, 3)).isEqualTo("wins in 3");
  }

  @Test
  void onlyFiveInARowHasFours() {
    assertThat(reason(position(5, "XX.XX"), 2, 0)).isEqualTo("blocks a four");
    assertThat(reason(position(3, "X.X"), 1, -2)).isEqualTo("blocks the line");
  }

  @Test
  void aLineThatWouldBeTooLongNeedsNoBlock() {
    assertThat(reason(exactPosition(5, "XX.XXX"), 2, 0)).isNull();
  }

  @Test
  void theVerdictNamesTheWinnerWhoeverIsToMove() {
    assertThat(explain(position(3, "X..."), 1, 2).verdict()).contains("O wins in 2");
    assertThat(explain(position(3, "X..."), 1, -3).verdict()).contains("X wins in 3");
    assertThat(explain(position(3, "X..."), 1, 0).verdict()).isEmpty();
  }

  private static String reason(Position position, int col, int endsIn) {
    return explain(position, col, endsIn).advice().reason();
  }

  private static Explanation explain(Position position, int col, int endsIn) {
    return new Explanation(position, new Analysis(List.of(new Cell(0, col)), endsIn, 0));
  }
}
