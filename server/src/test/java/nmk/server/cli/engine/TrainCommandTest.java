package nmk.server.cli.engine;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import nmk.client.Failure;
import nmk.server.cli.Main;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TrainCommandTest {
  private final StringWriter out = new StringWriter();
  private final StringWriter err = new StringWriter();
  @TempDir Path folder;

  @Test
  void everyGameAskedForIsPlayedAndKeptForTheNextRun() throws Exception {
    assertThat(train("games", "weights", "--games=3", "--threads=2")).isZero();
    assertThat(train("games", "weights", "--games=1", "--threads=2")).isZero();
    assertThat(out.toString()).contains("start: 3 games", "round 1: 4 games");
    assertThat(Files.readAllLines(folder.resolve("games"))).hasSize(4);
  }

  @ParameterizedTest
  @ValueSource(strings = {"words", "40 0", "999 0 0", "40 -1 0", "40 0 0 40 0 0", "\u00ff"})
  void aDamagedGameIsRefusedWithItsLine(String game) throws Exception {
    Files.writeString(folder.resolve("games"), "40 41 0\r\n\r\n" + game);
    assertThat(train("games", "weights")).isEqualTo(Failure.WRONG_CALL);
    assertThat(err.toString()).contains("games line 3: this is not a game");
  }

  @Test
  void theWeightsNeverReplaceAnotherKindOfFile() throws Exception {
    Path games = Files.writeString(folder.resolve("games"), "40 41 0\n");
    assertThat(train("weights", "games")).isEqualTo(Failure.WRONG_CALL);
    assertThat(err.toString()).contains("games: this exists and holds no weights");
    assertThat(games).hasContent("40 41 0");
    assertThat(train("both", "./both")).isEqualTo(Failure.WRONG_CALL);
  }

  private int train(String games, String weights, String... options) {
    String[] call =
        Stream.concat(
                Stream.of(
                    "train",
                    folder.resolve(games).toString(),
                    folder.resolve(weights).toString(),
                    "--rounds=1",
                    "--nodes=10",
                    "--passes=1",
                    "--first-passes=0"),
                Stream.of(options))
            .toArray(String[]::new);
    return Main.commandLine(call)
        .setOut(new PrintWriter(out, true))
        .setErr(new PrintWriter(err, true))
        .execute(call);
  }
}
