package nmk.server.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.List;
import org.junit.jupiter.api.Test;

class GroupedHelpTest {
  private static String help(String... args) {
    StringWriter out = new StringWriter();
    assertThat(Main.commandLine(args).setOut(new PrintWriter(out)).execute(args)).isZero();
    return out.toString();
  }

  @Test
  void playingComesFirstThenHostingThenTheEnginesTools() {
    assertThat(help("--help"))
        .containsSubsequence(
            "Playing:",
            "  join ",
            "Hosting:",
            "  serve ",
            "The engine's tools:",
            "  solve ",
            "--board");
  }

  @Test
  void everyCommandIsListedOnceOnALineOfItsOwn() {
    List<String> rows =
        help("-h")
            .lines()
            .takeWhile(line -> !line.startsWith("Options"))
            .filter(line -> line.startsWith(" "))
            .toList();
    assertThat(rows)
        .map(row -> row.strip().split(" ", 2)[0])
        .containsExactlyElementsOf(Main.wholeCommandLine().getSubcommands().keySet());
  }

  @Test
  void noLineFillsEightyColumns() {
    assertThat(help("--help").lines()).allSatisfy(line -> assertThat(line).hasSizeLessThan(80));
  }

  @Test
  void aCommandsOwnHelpIsNotGrouped() {
    assertThat(help("--plain", "join", "--help"))
        .contains("Usage: nmk join", "The room's code")
        .doesNotContain("Playing:", "with no command");
  }
}
