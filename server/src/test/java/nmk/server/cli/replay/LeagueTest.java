package nmk.server.cli.replay;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Files;
import java.nio.file.Path;
import nmk.protocol.files.SavedGame;
import nmk.protocol.message.GameRecord;
import nmk.protocol.message.Result;
import nmk.protocol.message.Rules;
import nmk.server.saved.CheckedGame;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The last line of a .psq from the Gomocup has its result and its league. */
class LeagueTest {
  /** X's last move makes six in the top row. */
  private static final String SIX = "1,1 1,3 2,1 3,3 3,1 5,3 5,1 7,3 6,1 9,3 4,1";

  @TempDir Path folder;

  private GameRecord read(String moves, String ending) throws Exception {
    Path file = folder.resolve("game.psq");
    Files.writeString(
        file,
        "Piskvorky 15x15, 11:11, 0\n%s\nA.zip\nB.zip\n%s\n"
            .formatted(moves.replace(" ", ",0\n"), ending));
    return CheckedGame.read(file).record();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          2,Renju       | 2 | FOUL
          1,Freestyle15 | 1 | LINE
          2,Standard1   | 2 | AWARDED
          0,Caro        | 0 | AWARDED
          """)
  void theLeagueSaysWhatSixInARowMean(String ending, int winner, Result.Reason reason)
      throws Exception {
    GameRecord game = read(SIX, ending);
    assertThat(game.moves()).hasSize(11);
    assertThat(game.result())
        .extracting(Result::winner, Result::reason)
        .containsExactly(winner, reason);
    for (String name : new String[] {"again.psq", "again.json"}) {
      SavedGame.write(folder.resolve(name), game);
      assertThat(CheckedGame.read(folder.resolve(name)).record())
          .extracting(GameRecord::setup, GameRecord::result)
          .containsExactly(game.setup(), game.result());
    }
  }

  @Test
  void anOptionDoesNotOverruleTheLeague() throws Exception {
    read(SIX, "2,Renju");
    assertThatThrownBy(() -> CheckedGame.read(folder.resolve("game.psq"), Rules.EXACT))
        .hasMessageContaining("leave out --exact");
  }

  @Test
  void aGameGoesOnAfterSixInTheStandardLeagueButNotAfterAFoul() throws Exception {
    assertThat(read(SIX + " 9,9", "-1,Standard1").result()).isNull();
    assertThatThrownBy(() -> read(SIX + " 9,9", "2,Renju"))
        .hasMessageContainingAll("move 11", "an overline");
  }
}
