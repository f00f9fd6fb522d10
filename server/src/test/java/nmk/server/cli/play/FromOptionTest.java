package nmk.server.cli.play;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import nmk.client.Failure;
import nmk.protocol.files.BadFileException;
import nmk.protocol.files.Sizes;
import nmk.protocol.message.Cell;
import nmk.protocol.message.Setup;
import nmk.protocol.message.Size;
import nmk.server.cli.play.FromOption.Opening;
import nmk.server.support.SampleGames;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import picocli.CommandLine;
import picocli.CommandLine.Mixin;

class FromOptionTest {
  @TempDir Path folder;

  @Test
  void aFinishedGameGoesOnFromJustBeforeItsLastMove() throws Exception {
    assertThat(from(save("won", SampleGames.WON_JSON)))
        .isEqualTo(
            new Opening(
                new Setup.Nmk(new Size(2, 3, 2)),
                1,
                List.of(new Cell(0, 0), new Cell(1, 2)),
                null));
    assertThat(from(save("resigned", SampleGames.RESIGNED_JSON)).moves()).isEmpty();
  }

  @Test
  void anUnfinishedGameGoesOnFromItsEnd() throws Exception {
    assertThat(from(save("open", SampleGames.WON_PSQ.replace("5,1,0\n", ""))).moves()).hasSize(8);
  }

  @Test
  void plyIsTheNumberOfMovesThatAreKept() throws Exception {
    String won = save("won", SampleGames.WON_JSON);
    assertThat(from(won + ":0").moves()).isEmpty();
    assertThat(from(won + ":1").moves()).containsExactly(new Cell(0, 0));
    assertThat(from(save("resigned", SampleGames.RESIGNED_JSON) + ":1").moves()).hasSize(1);
    for (int ply : List.of(-1, 3, 4)) {
      assertThatThrownBy(() -> from(won + ":" + ply))
          .hasMessage(won + ": this game can go on after 0 to 2 moves, not after " + ply);
    }
  }

  @Test
  @DisabledOnOs(OS.WINDOWS)
  void aNameMayHaveColons() throws Exception {
    for (String name : List.of("game 12:30", "C:\\games\\a.psq")) {
      String file = save(name, SampleGames.WON_PSQ);
      assertThat(from(file).moves()).hasSize(8);
      assertThat(from(file + ":3").moves()).hasSize(3);
    }
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "--board=9-9-5",
        "--init=init",
        "--game=trios",
        "--grid=bridge",
        "--cards=deck",
        "--rules=same",
        "--no-shuffle"
      })
  void anOptionThatTheFileWouldOverrideIsRefused(String option) throws Exception {
    String won = save("won", SampleGames.WON_JSON);
    assertThatThrownBy(() -> from(won, option))
        .hasMessage(
            "--from takes the whole game from its file, which holds 2-3-2. Leave out %s.",
            option.split("=", -1)[0]);
  }

  @Test
  void theFilesOwnBoardAndGameMayBeNamed() throws Exception {
    String won = save("won", SampleGames.WON_JSON);
    assertThat(from(won, "--board=2-3-2", "--game=nmk")).isEqualTo(from(won));
  }

  private String save(String name, String text) throws Exception {
    return Files.writeString(folder.resolve(name), text).toString();
  }

  private static Opening from(String value, String... others) throws BadFileException, Failure {
    Call call = new Call();
    new CommandLine(call)
        .registerConverter(Size.class, Sizes::parse)
        .parseArgs(
            Stream.concat(Stream.of("--from", value), Stream.of(others)).toArray(String[]::new));
    return call.from.opening(call.game).orElseThrow();
  }

  private static final class Call {

    @Mixin final FromOption from = new FromOption();
    @Mixin final GameOptions game = new GameOptions();
  }
}
