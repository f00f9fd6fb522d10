package nmk.server.cli.play;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import nmk.client.Failure;
import nmk.server.cli.Main;
import nmk.server.support.SampleGames;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TriosCommandTest {
  private final StringWriter out = new StringWriter();
  private final StringWriter err = new StringWriter();
  @TempDir Path folder;

  @Test
  void solveGivesEachMoveItsMargin() throws Exception {
    Path grid = Files.writeString(folder.resolve("grid"), "1 3\nCCC");
    Path cards =
        Files.writeString(folder.resolve("cards"), "a 9 9 9 9\nb 9 9 9 9\nc 1 1 1 1\nd 1 1 1 1");
    assertThat(run("trios", "solve", "--grid=" + grid, "--cards=" + cards, "--no-shuffle"))
        .isZero();
    // From the middle, Red's second card can no longer reach Blue's.
    assertThat(out.toString().lines())
        .containsSequence("a r 0 c 0 : +2", "a r 0 c 1 : 0", "a r 0 c 2 : +2", "b r 0 c 0 : +2");
  }

  @Test
  void aGridBeyondTheSolverIsRefusedBeforeAnythingIsPrinted() throws Exception {
    Path grid = Files.writeString(folder.resolve("grid"), "3 5\nCCCCC\nCCCCC\nCCCCC");
    assertThat(run("trios", "solve", "--grid=" + grid)).isEqualTo(Failure.WRONG_CALL);
    assertThat(err.toString()).contains("At most 13 empty cells", "has 15");
    assertThat(out.toString()).isEmpty();
  }

  @Test
  void aSavedGameOfKInARowIsRefused() throws Exception {
    Path saved = Files.writeString(folder.resolve("won"), SampleGames.WON_JSON);
    assertThat(run("trios", "--from=" + saved)).isEqualTo(Failure.WRONG_CALL);
    assertThat(err.toString()).contains("That game is K in a row");
  }

  private int run(String... words) {
    return Main.commandLine(words)
        .setOut(new PrintWriter(out, true))
        .setErr(new PrintWriter(err, true))
        .execute(words);
  }
}
