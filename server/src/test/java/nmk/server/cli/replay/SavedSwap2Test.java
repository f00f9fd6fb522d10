package nmk.server.cli.replay;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Files;
import java.nio.file.Path;
import nmk.protocol.files.SavedGame;
import nmk.protocol.message.GameRecord;
import nmk.protocol.message.Take;
import nmk.server.saved.CheckedGame;
import nmk.server.support.ServerTestBase;
import nmk.server.support.Wire;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SavedSwap2Test extends ServerTestBase {
  @TempDir Path folder;
  private String json;

  @BeforeEach
  void theSecondSeatTakesXAndWins() throws Exception {
    Wire wire = connect();
    create(
        wire,
        "'rules':['swap2'],'exact':true,'opponent':'self','taken':['X'],"
            + "'moves':[[0,0],[1,0],[0,1],[1,1],[0,2],[1,2],[0,3],[1,3]]");
    json = wire.move(0, 4).send("{'type':'record'}").skipTo("recorded").toString();
  }

  private GameRecord read(String text) throws Exception {
    return CheckedGame.read(Files.writeString(folder.resolve("game"), text)).record();
  }

  @Test
  void jsonKeepsTheChoiceAndPsqKeepsWhoWon() throws Exception {
    GameRecord game = read(json);
    assertThat(game.taken()).containsExactly(Take.X);
    assertThat(game.result().winner()).isEqualTo(2);
    SavedGame.write(folder.resolve("game.psq"), game);
    assertThat(CheckedGame.read(folder.resolve("game.psq")).record().result())
        .isEqualTo(game.result());
  }

  @Test
  void oneOfAFilesLinesIsChosenByItsPlace() throws Exception {
    assertThatThrownBy(() -> read(json + "\n" + json.replace("player 1", "Second") + "\n"))
        .hasMessageContaining("2 games");
    assertThat(CheckedGame.read(folder.resolve("game#2")).record().players().getFirst().name())
        .isEqualTo("Second");
  }

  @Test
  void aChoiceThatIsMissingOrChangedIsFoundOut() {
    assertThatThrownBy(() -> read(json.replace("\"taken\":[\"X\"],", "")))
        .hasMessageContainingAll("move 4", "is missing");
    assertThatThrownBy(() -> read(json.replace("\"taken\":[\"X\"]", "\"taken\":[\"O\"]")))
        .hasMessageContainingAll("move 4", "the turn of seat 2");
  }
}
