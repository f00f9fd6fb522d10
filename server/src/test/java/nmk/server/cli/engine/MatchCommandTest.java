package nmk.server.cli.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.stream.Stream;
import nmk.protocol.message.GameRecord;
import nmk.server.ai.nmk.eval.Weights;
import nmk.server.ai.nmk.eval.WeightsFile;
import nmk.server.cli.Main;
import nmk.server.saved.CheckedGame;
import nmk.server.support.Launched;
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
  void weightsThatKnowNothingFailTheSequentialTest() throws Exception {
    Path blank = folder.resolve("blank");
    WeightsFile.write(blank, new short[Weights.LENGTH]);
    assertThat(match("5", "5", "--weights=" + blank, "--think=2", "--seed=1", "--stop-early"))
        .isZero();
    assertThat(out.toString())
        .contains("A : level 5 with " + blank, "B : level 5, limit", "H0 accepted");
  }

  @ParameterizedTest
  @CsvSource({"json", "psq", "sgf", "pos"})
  void eachGameIsSavedUnderItsNumberAndNoneIsReplaced(String format) throws Exception {
    Path book = Files.writeString(folder.resolve("book"), "a1a3b1c3c1e3d1g3");
    String save = "--save=" + folder.resolve("g." + format);
    assertThat(match("3", "3", "--games=10", "--seed=1", "--openings=" + book, save)).isZero();
    for (String number : List.of("01", "10")) {
      GameRecord game = CheckedGame.read(folder.resolve("g-" + number + "." + format)).record();
      assertThat(game.moves()).hasSize(9);
      assertThat(game.result().length()).isEqualTo(5);
    }
    assertThat(match("3", "3", "--games=10", save)).isEqualTo(2);
    assertThat(err.toString()).contains("g-01." + format + ": this exists already");
  }

  @Test
  void aSavedGameNamesTheSideThatHadX() throws Exception {
    match("3", "1", "--games=2", "--seed=1", "--save=" + folder.resolve("g.sgf"));
    assertThat(folder.resolve("g-2.sgf"))
        .content()
        .contains("PB[B (level 1)]PW[A (level 3)]RE[W+]");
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
          printf 'MESSAGE 1,1 \\377\\n\\376\\n4,0\\r' | A won 1, lost 1
          echo SUGGEST 4,0; read -r play; echo ${play#PLAY} | A won 1, lost 1
          echo SUGGEST x  | fault : B refusal x 1
          exit 3          | fault : B crash x 1
          :               | fault : B hang x 1
          echo 0,0        | fault : B illegal move x 1
          echo 99,0       | fault : B illegal move x 1
          echo 99999999999,1 | fault : B illegal move x 1
          echo ERROR no   | fault : B refusal x 1
          """)
  void aProgramIsJudgedByWhatItAnswers(String answer, String report) throws Exception {
    Path file = Files.writeString(folder.resolve("openings"), "0,0 2,0 0,1 2,2 0,2 2,4 0,3 2,6");
    String engine = engine("*START*) echo OK;; END*) exit;; DONE*) " + answer + ";;");
    assertThat(match("3", engine, "--games=2", "--seed=1", "--grace=1000", "--openings=" + file))
        .isZero();
    assertThat(out.toString()).contains(report);
  }

  @Test
  void underSwap2TheChooserTakesTheSideThatWins() throws Exception {
    Path file = Files.writeString(folder.resolve("openings"), "4,4 0,0 4,5");
    match(
        "4", "4", "--board=9-9-4", "--rules=swap2", "--games=2", "--seed=1", "--openings=" + file);
    assertThat(out.toString()).contains("X won 2, O won 0", "starter : 0.0%");
  }

  @ParameterizedTest
  @Tag("system")
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          SWAP            | B refused to move: ERROR 4,4,1
          0,14 14,0       | B refused to move: ERROR 4,4,2
          1,1 2,2 3,3     | placed 3 stones in swap2, where 3 were on the board
          4,4             | which is taken
          """)
  void aProgramsTurnOfSwap2IsJudged(String answer, String report) throws Exception {
    Path file = Files.writeString(folder.resolve("openings"), "4,4 0,0 4,5");
    String engine =
        engine(
            "*START*) echo OK;; END*) exit;; BOARD*) read first; echo ERROR $first;; DONE*) echo "
                + answer
                + ";;");
    match("3", engine, "--rules=swap2", "--games=2", "--seed=1", "--openings=" + file);
    assertThat(out + "" + err).contains(report).doesNotContain("hang");
  }

  @Test
  @Tag("system")
  void anEngineThatCrashesLosesEveryGameAndIsStartedForEach() throws Exception {
    String engine = engine("*START*) echo OK;; DONE*) exit 3;;");
    assertThat(match(engine, "1", "--games=6", "--seed=1")).isZero();
    assertThat(out.toString())
        .contains("score : 0.0%", "fault : A crash x 6 (games 1, 2, 3, 4, 5, 6)");
    assertThat(err.toString()).contains("Game 6 is lost: A ended with status 3.");
  }

  @Test
  @Tag("system")
  void anEngineThatStaysDownAfterACrashLosesTheRest() throws Exception {
    String engine = engine("*START*) echo OK;; DONE*) echo exit >\"$0\"; exit;;");
    assertThat(match(engine, "1", "--games=4", "--seed=1")).isZero();
    assertThat(out.toString()).contains("A won 0, lost 4");
  }

  @Test
  @Tag("system")
  void anEngineThatEndsBetweenGamesLosesNothingByIt() throws Exception {
    String engine = engine("START*) echo OK;; RESTART*|END*) exit;; DONE*) echo 4,0;;");
    Path file = Files.writeString(folder.resolve("openings"), "0,0 2,0 0,1 2,2 0,2 2,4 0,3 2,6");
    assertThat(match(engine, "3", "--games=4", "--seed=1", "--openings=" + file)).isZero();
    assertThat(out.toString()).contains("A won 2, lost 2").doesNotContain("fault");
  }

  @Test
  @Tag("system")
  void ctrlCReportsTheFinishedPairsAndLeavesNoEngineRunning() throws Exception {
    // It wins the first game, and in the third waits for a helper that ignores Ctrl-C.
    Path script =
        Files.writeString(
            folder.resolve("engine"),
            """
            sleep 600 &
            while read -r line; do case $line in
              *START*) games=$((games + 1)); echo OK;;
              DONE*) [ $games = 1 ] && echo 4,0 || { echo "waiting $$ $! $PPID" >&2; wait; };;
            esac; done
            """);
    Path file = Files.writeString(folder.resolve("openings"), "0,0 2,0 0,1 2,2 0,2 2,4 0,3 2,6");
    String[] call = {
      "match", "sh " + script, "3", "--seed=1", "--grace=60000", "--openings=" + file
    };
    // A group of its own, as in a terminal, and SIGINT even if this build ignores it.
    try (Launched nmk =
        new Launched(folder, List.of("setsid", "env", "--default-signal=INT"), call)) {
      MatchResult waiting = nmk.expect("waiting (\\d+) (\\d+) (\\d+)");
      await().until(() -> nmk.output().contains("2/100"));
      new ProcessBuilder("kill", "-INT", "--", "-" + waiting.group(3)).start().waitFor();
      assertThat(nmk.exitStatus()).isEqualTo(130);
      assertThat(nmk.output())
          .contains("games : 2 (A won 1, lost 1, drew 0)", "stopped : after 2 of 100 games")
          .doesNotContain("fault", "is lost");
      await().until(() -> !isRunning(waiting.group(1)) && !isRunning(waiting.group(2)));
    }
  }

  /** A process that has ended has no command, even if nobody has collected its status. */
  private static boolean isRunning(String pid) {
    return ProcessHandle.of(Long.parseLong(pid)).flatMap(each -> each.info().command()).isPresent();
  }

  @Test
  void aProgramThatCannotBeStartedIsAnErrorAndGetsNoScore() {
    assertThat(match("1", "'" + folder.resolve("none") + "'", "--games=8", "--seed=1")).isOne();
    assertThat(err.toString()).startsWith("B cannot be started");
    assertThat(out.toString()).isEmpty();
  }

  @Test
  @Tag("system")
  void aProgramThatRefusesTheBoardIsAnErrorToo() throws Exception {
    assertThat(match("1", engine("START*) echo ERROR;; END*) exit;;"), "--seed=1", "--games=2"))
        .isOne();
    assertThat(err.toString()).startsWith("B cannot be started: it refused the board");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          6 1                   | A level must be from 1 to 5
          1 2 --save=no/g.sgf   | no/g.sgf: there is no such directory
          1 2 --save=g.sgf --board=3-3-3 | g.sgf: .sgf holds only five in a row
          1 2 --games=3         | --games must be even
          1 2 --think=1,2,3     | --think takes whole numbers
          1 2 --sprt=5,0        | --sprt must give the lower Elo first
          1 rival --board=6-7-4 | Gomocup engines play only 5 in a row
          """)
  void aWrongCallIsExplained(String call, String message) {
    assertThat(match(call.split(" "))).isEqualTo(2);
    assertThat(err.toString()).startsWith(message);
  }

  /** The command line of a script that answers by these cases. */
  private String engine(String cases) throws IOException {
    String script = "while read -r line; do case $line in " + cases + " esac; done";
    return "sh '" + Files.writeString(folder.resolve("an engine"), script) + "'";
  }

  private int match(String... args) {
    String[] call = Stream.concat(Stream.of("match"), Stream.of(args)).toArray(String[]::new);
    return Main.commandLine(call)
        .setOut(new PrintWriter(out, true))
        .setErr(new PrintWriter(err, true))
        .execute(call);
  }
}
