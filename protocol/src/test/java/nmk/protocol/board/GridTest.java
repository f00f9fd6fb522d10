package nmk.protocol.board;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import nmk.protocol.message.Cell;
import org.junit.jupiter.api.Test;

class GridTest {
  private static final Style TERMINAL =
      new Style(Style.Medium.FULL_SCREEN, Notation.LETTERS, false, 80, 22);

  @Test
  void labelsGiveBothNotations() {
    assertThat(
            new Grid(List.of("XX.O", ".O.."), Style.PIPED, null, List.of(), List.of())
                .draw(Focus.LAST_MOVE)
                .lines())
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
    assertThat(
            new Grid(List.of("XXO"), TERMINAL, new Cell(0, 2), line, List.of())
                .draw(Focus.LAST_MOVE)
                .lines())
        .contains(" 1  *X*|*X*|[O]  r 0");
  }

  @Test
  void nineteenByNineteenIsWholeInTwentyTwoLines() {
    assertThat(empty(19, 19, TERMINAL).draw(Focus.LAST_MOVE).hidden()).isZero();
  }

  @Test
  void aBoardLargerThanTheWindowShowsThePartAskedFor() {
    List<String> lines = empty(100, 100, Style.TELNET).draw(Focus.around(new Cell(99, 99))).lines();
    assertThat(lines).hasSize(24).allMatch(row -> row.length() <= 80);
    assertThat(lines.get(0)).endsWith("C C");
    assertThat(lines.get(1)).endsWith("U V");
    assertThat(lines.get(21)).startsWith("100 ").endsWith("r 99");
  }

  @Test
  void whereOnlyOneSetOfLabelsFitsItIsThePlayersOwn() {
    Style small = TERMINAL.within(11, 3);
    assertThat(empty(9, 9, small).draw(Focus.LAST_MOVE).lines())
        .containsExactly("     D E F", " 4   . . .", " 5   . . .");
    assertThat(empty(9, 9, small.in(Notation.FROM_ZERO)).draw(Focus.LAST_MOVE).lines())
        .containsExactly("  c   3 4 5", " r3   . . .", " r4   . . .");
  }

  @Test
  void thePartStaysUntilAMoveComesNearItsEdge() {
    Grid grid = empty(100, 100, TERMINAL);
    CellMap first = grid.draw(Focus.LAST_MOVE).cells();
    assertThat(grid.draw(new Focus(new Cell(57, 60), null, null, first)).cells()).isEqualTo(first);
    assertThat(grid.draw(new Focus(new Cell(58, 60), null, null, first)).cells().rows())
        .isEqualTo(new Span(48, 68));
  }

  @Test
  void anyBoardFitsAnyWindowAndItsLastMoveIsWhereTheMapSays() {
    Random random = new Random(16);
    for (int trial = 0; trial < 2000; trial++) {
      int rows = 1 + random.nextInt(trial % 2 == 0 ? 100 : 12);
      int cols = 1 + random.nextInt(trial % 2 == 0 ? 100 : 12);
      Cell last = new Cell(random.nextInt(rows), random.nextInt(cols));
      List<String> board = new ArrayList<>(Collections.nCopies(rows, ".".repeat(cols)));
      board.set(last.row(), ".".repeat(last.col()) + "O" + ".".repeat(cols - last.col() - 1));
      Style style =
          TERMINAL.in(Notation.FROM_ZERO).within(random.nextInt(15, 200), random.nextInt(5, 60));

      Drawing drawing = new Grid(board, style, last, List.of(), List.of()).draw(Focus.LAST_MOVE);

      List<String> lines = drawing.lines();
      assertThat(drawing.width()).isLessThanOrEqualTo(style.width());
      assertThat(lines)
          .hasSizeLessThanOrEqualTo(style.height())
          .allMatch(line -> line.length() <= drawing.width());
      String marked =
          lines.stream().filter(l -> l.matches(".*[>\\[]O.*")).findFirst().orElseThrow();
      assertThat(drawing.cells().at(marked.indexOf('O'), lines.indexOf(marked))).contains(last);
    }
  }

  private static Grid empty(int rows, int cols, Style style) {
    return new Grid(Collections.nCopies(rows, ".".repeat(cols)), style, null, List.of(), List.of());
  }
}
