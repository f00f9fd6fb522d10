package nmk.server.cli.engine;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.PrintWriter;
import java.io.StringWriter;
import nmk.client.Failure;
import nmk.server.cli.Main;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SolveCommandTest {
  private final StringWriter out = new StringWriter();
  private final StringWriter err = new StringWriter();

  @ParameterizedTest
  @CsvSource({"3-3-3, draw", "3-4-3, first player wins", "4-4-4 --exact, draw"})
  void theValueIsTheOnlyOutputAndProgressGoesBesideIt(String arguments, String value) {
    assertThat(solve(arguments)).isZero();
    assertThat(out.toString().lines()).containsExactly(value);
    assertThat(err.toString()).contains("positions searched");
  }

  @ParameterizedTest
  @CsvSource({
    "5-13-4, at most 64 cells; 5-13-4 has 65",
    "5-5-4 --exact, only where K is the longer side",
    "3-3-4, from 1 to 3"
  })
  void aGameBeyondTheSolverIsRefusedWithTheReason(String arguments, String reason) {
    assertThat(solve(arguments)).isEqualTo(Failure.WRONG_CALL);
    assertThat(out.toString()).isEmpty();
    assertThat(err.toString()).contains(reason);
  }

  private int solve(String arguments) {
    String[] words = ("solve " + arguments).split(" ");
    return Main.commandLine(words)
        .setOut(new PrintWriter(out, true))
        .setErr(new PrintWriter(err, true))
        .execute(words);
  }
}
