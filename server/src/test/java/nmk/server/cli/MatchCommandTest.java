package nmk.server.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MatchCommandTest {
  private final StringWriter out = new StringWriter();
  private final StringWriter err = new StringWriter();

  @TempDir Path folder;

  @Test
  void aSeededMatchRepeatsHoweverManyGamesRunAtOnce() {
    String[] call = {"3", "1", "--board=6-7-4", "--games=12", "--seed=3", "--concurrency=1"};
    assertThat(match(call)).isZero();
    String first = err.toString();
    call[5] = "--concurrency=3";
    match(call);
    assertThat(err.toString()).isEqualTo(first + first).contains("12/12");
    assertThat(out.toString()).contains("A : level 3, limit 100 ms", "elo : +", "time of B : mean");
  }

  @Test
  void anOpeningThatWinsForXIsWonOnceByEachSide() throws Exception {
    Path file = Files.writeString(folder.resolve("openings"), "0,0 1,0 0,1 2,2");
    match("3", "3", "--board=3-3-3", "--games=2", "--seed=1", "--openings=" + file);
    assertThat(out.toString()).contains("A won 1, lost 1, drew 0", "X won 2, O won 0");
  }

  @ParameterizedTest
  @Tag("system")
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          printf 'MESSAGE 1,1 \\377\\n\\376\\n4,0\\r' | 0 | A won 1, lost 1
          exit 3          | 1 | fault : B crash x 1
          :               | 1 | fault : B hang x 1
          echo 0,0        | 1 | fault : B illegal move x 1
          echo 99,0       | 1 | fault : B illegal move x 1
          echo ERROR no   | 1 | fault : B refusal x 1
          """)
  void aProgramIsJudgedByWhatItAnswers(String answer, int status, String report) throws Exception {
    Path script =
        Files.writeString(
            folder.resolve("an engine"),
            "while read -r line; do case $line in *START*) echo OK;; END*) exit;; DONE*) %s;; esac; done"
                .formatted(answer));
    Path file = Files.writeString(folder.resolve("openings"), "0,0 2,0 0,1 2,2 0,2 2,4 0,3 2,6");
    String engine = "sh '" + script + "'";
    assertThat(match("3", engine, "--games=2", "--seed=1", "--grace=1000", "--openings=" + file))
        .isEqualTo(status);
    assertThat(out.toString()).contains(report);
  }

  @Test
  void aProgramThatCannotBeStartedEndsTheMatchSoon() {
    assertThat(match("1", "'" + folder.resolve("none") + "'", "--games=8", "--seed=1")).isOne();
    assertThat(err.toString()).contains("Game 1: B cannot be started").doesNotContain("6/8");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          6 1                   | A level must be from 1 to 5
          1 2 --games=3         | --games must be even
          1 2 --think=1,2,3     | --think takes whole numbers
          1 2 --sprt=5,0        | --sprt must give the lower Elo first
          1 rival --board=6-7-4 | Gomocup engines play only 5 in a row
          """)
  void aWrongCallIsExplained(String call, String message) {
    assertThat(match(call.split(" "))).isEqualTo(2);
    assertThat(err.toString()).startsWith(message);
  }

  private int match(String... args) {
    String[] call = Stream.concat(Stream.of("match"), Stream.of(args)).toArray(String[]::new);
    return Main.commandLine(call)
        .setOut(new PrintWriter(out, true))
        .setErr(new PrintWriter(err, true))
        .execute(call);
  }
}
