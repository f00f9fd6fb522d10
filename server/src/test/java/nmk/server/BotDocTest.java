package nmk.server;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import nmk.server.support.BotPage;
import nmk.server.support.Programs;
import nmk.server.support.ServerTestBase;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class BotDocTest extends ServerTestBase {
  private static final String VERSION = System.getProperty("nmk.version");
  private final BotPage page = new BotPage(Programs.ROOT);

  @Test
  void theBotPlaysAWholeGame(@TempDir Path folder) throws Exception {
    String said =
        Programs.run(
            folder,
            Programs.JAVA,
            "-cp",
            System.getProperty("java.class.path"),
            page.saveBotIn(folder),
            "127.0.0.1",
            address.getPort());

    var games = connect().send("{'type':'history'}").expect("{type:games}").getAsJsonArray("games");
    assertThat(games).hasSize(1);
    var game = games.get(0).getAsJsonObject();
    assertThat(game.get("reason").getAsString()).isIn("line", "dead");
    String[] byWinner = {"A draw.", "I won.", "I lost."};
    assertThat(said.lines()).contains(byWinner[game.get("winner").getAsInt()]);
  }

  @Test
  void theManualNamesThisVersion() throws Exception {
    assertThat(page.block("xml")).contains("<version>" + VERSION + "</version>");
    assertThat(Files.readString(Programs.ROOT.resolve("README.md"))).contains("nmk-" + VERSION);
    assertThat(Files.readAllLines(Programs.ROOT.resolve("CHANGELOG.md"))).contains("## " + VERSION);
  }
}
