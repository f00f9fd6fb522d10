package nmk.server.ai.arena;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import nmk.protocol.files.TextFile;
import nmk.protocol.message.Cell;
import nmk.protocol.message.Rules;
import nmk.protocol.message.Size;
import nmk.server.game.nmk.Position;
import org.assertj.core.data.Offset;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class OpeningsTest {
  private static final Position SMALL = Position.empty(new Size(3, 4, 3), Rules.FREE);

  @Test
  void aFileMayHaveCommentsAndLooseSpacing() throws Exception {
    assertThat(OpeningsFile.parse(new TextFile("f", "# two\r\n0, 3\t1,1 \n\n2,0"), SMALL, false))
        .containsExactly(List.of(new Cell(0, 3), new Cell(1, 1)), List.of(new Cell(2, 0)));
  }

  @Test
  void theGomocupsOffsetsHaveTheColumnFirstAndDecideForSingleStonesToo() throws Exception {
    assertThat(OpeningsFile.parse(new TextFile("f", "0,0\n1,0, -2,-1,\n,,,\nd1a2"), SMALL, false))
        .containsExactly(
            List.of(new Cell(1, 2)),
            List.of(new Cell(1, 3), new Cell(0, 0)),
            List.of(new Cell(0, 3), new Cell(1, 0)));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          3,0                 | f line 1: 3,0 is off the board 3-4-3
          1,1 1,1             | f line 1: 1,1 is played twice
          1,1, 2,2            | f line 1: 2,2 from the centre is off the board 3-4-3
          0,0, 1              | f line 1: expected pairs of offsets from the centre, such as 0,0, 1,-2 but found "0,0, 1"
          0,0, 1,x            | f line 1: expected moves such as "4,6 6,3", "0,0, 1,-2" or "h8i9", found "0,0, 1,x"
          b2b2                | f line 1: B2 is played twice
          0,0 1,0 0,1 1,1 0,2 | f line 1: the game is over after 0,2
          ''                  | f: there is no opening in this file
          """)
  void aBadFileIsRefusedWithItsCause(String text, String message) {
    assertThatThrownBy(() -> OpeningsFile.parse(new TextFile("f", text), SMALL, false))
        .hasMessage(message);
  }

  @Test
  void aFirstMarkLeadsInTheCentreAndTrailsInACorner() {
    Position position = Position.empty(new Size(15, 15, 5), Rules.FREE);
    position.play(new Cell(7, 7));
    assertThat(Balance.of(position)).isCloseTo(-0.5, Offset.offset(0.01));
    position.undo();
    position.play(new Cell(0, 0));
    assertThat(Balance.of(position)).isCloseTo(0.35, Offset.offset(0.01));
  }

  @ParameterizedTest
  @CsvSource({"6,7,4", "9,9,5", "19,19,6", "30,30,5"})
  void aSeedGivesTheSameDifferentOpenings(int rows, int cols, int k) {
    Position empty = Position.empty(new Size(rows, cols, k), Rules.FREE);
    assertThat(FairOpenings.generate(empty, 7).limit(3).toList())
        .hasSize(3)
        .doesNotHaveDuplicates()
        .isEqualTo(FairOpenings.generate(empty, 7).limit(3).toList());
  }

  @Test
  void aBoardWithNoFairOpeningIsPlayedEmpty() {
    Position tiny = Position.empty(new Size(2, 2, 1), Rules.FREE);
    assertThat(new Openings(FairOpenings.generate(tiny, 0).iterator()).forPair(3)).isEmpty();
  }
}
