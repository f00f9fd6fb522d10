package nmk.protocol.text;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Collections;
import java.util.List;
import nmk.protocol.message.Cell;
import org.junit.jupiter.api.Test;

class GridTest {
  private static final Style TERMINAL = new Style(true, true, false, 80, 24);

  @Test
  void labelsGiveBothNotations() {
    assertThat(new Grid(List.of("XX.O", ".O.."), Style.PIPED, null, List.of()).draw(null))
        .containsExactly(
            "     A   B   C   D",
            " 1   X | X |   | O   r 0",
            "    ---+---+---+---",
            " 2     | O |   |     r 1",
            " c   0   1   2   3");
  }

  @Test
  void theLastMoveAndTheLineAreMarkedWithoutColour() {
    List<Cell> line = List.of(new Cell(0, 0), new Cell(0, 1));
    assertThat(new Grid(List.of("XXO"), TERMINAL, new Cell(0, 2), line).draw(null))
        .contains(" 1  *X*|*X*|[O]  r 0");
  }

  @Test
  void nineteenByNineteenFitsEightyByTwentyFourWithTheMoveAndThePrompt() {
    assertThat(empty(19).draw(null))
        .hasSizeLessThanOrEqualTo(22)
        .allMatch(row -> row.length() <= 80);
  }

  @Test
  void aBoardWiderThanTheWindowShowsTheColumnsAskedFor() {
    List<String> lines = empty(100).draw(new Cell(0, 99));
    assertThat(lines).allMatch(row -> row.length() <= 80);
    assertThat(lines.get(0)).endsWith("C C");
    assertThat(lines.get(1)).endsWith("U V");
  }

  private static Grid empty(int side) {
    return new Grid(Collections.nCopies(side, ".".repeat(side)), TERMINAL, null, List.of());
  }
}
