package nmk.server;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import nmk.server.support.BotPage;
import nmk.server.support.Programs;
import nmk.server.support.ServerTestBase;
import nmk.server.support.Wire;
import org.junit.jupiter.api.Tag;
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
  @Tag("system")
  void bothBotsPlayEveryRoundOfATournament(@TempDir Path folder) throws Exception {
    Path java = page.saveBotIn(folder.resolve("java"));
    Path python = Files.writeString(folder.resolve("bot.py"), page.block("python"));
    int port = address.getPort();
    assertThat(Programs.run(folder, "python3", python, "127.0.0.1", port))
        .containsPattern(BotPage.LAST_WORDS);

    Wire organizer = connect().send("{'type':'organize','format':'round_robin'}");
    var organized = organizer.next();
    String code = organized.get("tournament").getAsString();
    String about = "'tournament':'" + code + "','token':" + organized.get("token");
    String libraries = System.getProperty("java.class.path");
    try (var pool = Executors.newVirtualThreadPerTaskExecutor()) {
      List<Future<String>> bots =
          List.of(
              pool.submit(() -> Programs.run(folder, "python3", python, "127.0.0.1", port, code)),
              pool.submit(() ->
                  Programs.run(
                      java.getParent(),
                      Programs.JAVA,
                      "-cp",
                      libraries,
                      java,
                      "127.0.0.1",
                      port,
                      code)));
      organizer.send("{'type':'direct','action':'add_computer'," + about + "}").next();
      organizer.send("{'type':'watch','room':'" + code + "'}");
      int entrants;
      do {
        entrants = organizer.next().getAsJsonArray("players").size();
      } while (entrants < 3);
      organizer.send("{'type':'start'," + about + "}");
      for (Future<String> bot : bots) {
        assertThat(bot.get().lines().filter(line -> line.matches(BotPage.LAST_WORDS))).hasSize(2);
      }
    }
  }

  @Test
  void theManualNamesThisVersion() throws Exception {
    assertThat(page.block("xml")).contains("<version>" + VERSION + "</version>");
    assertThat(Files.readString(Programs.ROOT.resolve("README.md"))).contains("nmk-" + VERSION);
    assertThat(Files.readAllLines(Programs.ROOT.resolve("CHANGELOG.md"))).contains("## " + VERSION);
  }
}
