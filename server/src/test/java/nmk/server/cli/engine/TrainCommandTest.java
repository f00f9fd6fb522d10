package nmk.server.cli.engine;

import static java.nio.file.StandardOpenOption.APPEND;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import nmk.client.Failure;
import nmk.server.ai.nmk.eval.WeightsFile;
import nmk.server.cli.Main;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TrainCommandTest {
  private final StringWriter out = new StringWriter();
  private final StringWriter err = new StringWriter();
  @TempDir Path folder;

  @Test
  void everyGameAskedForIsPlayedAndKeptForTheNextRun() throws Exception {
    assertThat(train("games", "weights", "--games=3", "--threads=2")).isZero();
    assertThat(train("games", "weights", "--games=1", "--threads=2")).isZero();
    assertThat(out.toString()).contains("start: 3 games", "round 1: 4 games");
  }

  @Test
  void aLaterRunAddsTheGamesThatOneLongRunWouldHavePlayed() throws Exception {
    train("other", "teacher");
    String teacher = "--weights=" + folder.resolve("teacher");
    train("long", "weights", teacher, "--games=4", "--threads=1");
    train("twice", "second", teacher, "--games=2", "--threads=2");
    train("twice", "second", teacher, "--games=2", "--threads=2");
    assertThat(folder.resolve("twice"))
        .isNotEmptyFile()
        .hasSameBinaryContentAs(folder.resolve("long"));
  }

  @Test
  void filesOfAnyBoardsCanBeJoined() throws Exception {
    train("a", "weights", "--games=6", "--board=6-7-4", "--board=19-19-6", "--board=30-6-5");
    train("b", "second", "--games=2", "--exact");
    Files.write(folder.resolve("a"), Files.readAllBytes(folder.resolve("b")), APPEND);
    assertThat(train("a", "weights")).isZero();
    assertThat(out.toString()).contains("start: 8 games");
  }

  @Test
  void aHalfWrittenGameIsPassedOverWhenOthersHaveFollowedIt() throws Exception {
    train("games", "weights", "--games=3");
    byte[] whole = Files.readAllBytes(folder.resolve("games"));
    Files.write(folder.resolve("games"), Arrays.copyOf(whole, whole.length - 9));
    train("games", "weights", "--games=3");
    assertThat(train("games", "weights")).isZero();
    assertThat(out.toString()).contains("start: 2 games", "start: 5 games");
    assertThat(err.toString()).contains("damaged or half written");
  }

  @Test
  void damageToAnyByteOfAGameCostsOnlyThatGameAndChangesNothing() throws Exception {
    train("games", "weights", "--games=3");
    byte[] whole = Files.readAllBytes(folder.resolve("games"));
    for (int at : new int[] {2, 4, 5, 6, 7, 12, whole.length - 1}) {
      byte[] bytes = whole.clone();
      bytes[at] ^= (byte) 0x80;
      Path games = Files.write(folder.resolve("games"), bytes);
      out.getBuffer().setLength(0);
      assertThat(train("games", "weights", "--rounds=0")).isZero();
      assertThat(out.toString()).startsWith("start: 2 games");
      assertThat(games).hasBinaryContent(bytes);
    }
  }

  @Test
  void weightsAreLearnedFurtherAndNotStartedAfreshNorReplacedByTheirPupils() throws Exception {
    train("games", "weights");
    Path weights = folder.resolve("weights");
    byte[] learned = Files.readAllBytes(weights);
    assertThat(train("other", "weights", "--passes=0")).isZero();
    assertThat(train("games", "weights", "--rounds=0", "--seed=2")).isZero();
    assertThat(train("games", "weights", "--weights=" + weights)).isEqualTo(Failure.WRONG_CALL);
    assertThat(weights).hasBinaryContent(learned);

    Files.copy(weights, folder.resolve("copy"));
    train("games", "copy", "--rounds=0", "--first-passes=200");
    train("games", "fresh", "--rounds=0", "--first-passes=200");
    assertThat(Files.readAllBytes(folder.resolve("copy")))
        .isNotEqualTo(learned)
        .isNotEqualTo(Files.readAllBytes(folder.resolve("fresh")));
  }

  @Test
  void aMissingFolderIsNamedBeforeAnyGameIsPlayed() {
    assertThat(train("games", "nowhere/weights")).isEqualTo(Failure.WRONG_CALL);
    assertThat(err.toString()).contains("weights: its folder is missing");
    assertThat(folder).isEmptyDirectory();
  }

  @Test
  void neitherFileReplacesOneOfAnotherKind() throws Exception {
    Path notes = Files.writeString(folder.resolve("notes"), "40");
    assertThat(train("games", "notes")).isEqualTo(Failure.WRONG_CALL);
    assertThat(train("notes", "weights")).isEqualTo(Failure.WRONG_CALL);
    assertThat(err.toString())
        .contains("notes: this is not a file of weights", "notes: this is not a file of games");
    assertThat(notes).hasContent("40");
    assertThat(train("both", "./both")).isEqualTo(Failure.WRONG_CALL);
  }

  @Test
  void aNumberOfPassesThatIsNoneIsRefused() {
    for (String passes : new String[] {"NaN", "Infinity", "-1"}) {
      assertThat(train("games", "weights", "--passes=" + passes)).isEqualTo(Failure.WRONG_CALL);
    }
  }

  @Test
  void aSmallerRateLeavesTheWeightsNearerToWhatTheyWere() throws Exception {
    train("games", "weights", "--games=5");
    assertThat(changeAt("0.0001")).isPositive().isLessThan(changeAt("0.01") / 10);
    assertThat(train("games", "weights", "--rate=NaN")).isEqualTo(Failure.WRONG_CALL);
  }

  private long changeAt(String rate) throws Exception {
    Path refined = Files.copy(folder.resolve("weights"), folder.resolve(rate));
    train("games", rate, "--rounds=0", "--first-passes=200", "--rate=" + rate);
    short[] before = WeightsFile.readNumbers(folder.resolve("weights"));
    short[] after = WeightsFile.readNumbers(refined);
    return IntStream.range(0, before.length).mapToLong(i -> Math.abs(after[i] - before[i])).sum();
  }

  @Test
  void withNoGamesAndNoRoundsThereIsNothingToLearnFrom() {
    assertThat(train("games", "weights", "--rounds=0")).isEqualTo(Failure.WRONG_CALL);
    assertThat(err.toString()).contains("There are no games in");
  }

  @Test
  void aBoardWithTooLittlePlayIsRefused() {
    assertThat(train("games", "weights", "--board=3-3-3")).isEqualTo(Failure.WRONG_CALL);
    assertThat(err.toString()).contains("sides of 6 to 30");
  }

  private int train(String games, String weights, String... options) {
    String[] call =
        Stream.concat(
                Stream.of(
                    "train",
                    folder.resolve(games).toString(),
                    folder.resolve(weights).toString(),
                    "--rounds=1",
                    "--games=1",
                    "--nodes=10",
                    "--passes=1",
                    "--first-passes=0"),
                Stream.of(options))
            .toArray(String[]::new);
    return Main.commandLine(call)
        .setOverwrittenOptionsAllowed(true)
        .setOut(new PrintWriter(out, true))
        .setErr(new PrintWriter(err, true))
        .execute(call);
  }
}
