package nmk.server.cli.engine;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.PrintWriter;
import java.io.StringWriter;
import nmk.server.ai.nmk.search.Parameter;
import nmk.server.cli.Main;
import org.junit.jupiter.api.Test;

class TuneCommandTest {
  @Test
  void itPrintsEveryParameterAsItStandsInTheSource() {
    StringWriter out = new StringWriter();
    String[] call = {"tune", "--pairs=3", "--nodes=100"};
    assertThat(Main.commandLine(call).setOut(new PrintWriter(out, true)).execute(call)).isZero();
    assertThat(out.toString()).contains("after 3 pairs");
    for (Parameter each : Parameter.values()) {
      assertThat(out.toString())
          .containsPattern(" " + each + "\\(-?[\\d.]+, " + each.step + "\\),");
    }
  }
}
