package nmk.server.cli.play;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import nmk.protocol.message.Rules;
import nmk.protocol.message.Setup;
import nmk.protocol.message.Size;
import nmk.server.cli.Main;
import nmk.server.cli.serve.RoomDefaults;
import nmk.server.support.Launched;
import nmk.server.support.ServerTestBase;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import picocli.CommandLine;

/** Who chooses the board: the command, or the server that it names. */
class RoomCommandTest extends ServerTestBase {
  private static final String SERVER = " --server 127.0.0.1";

  @TempDir Path folder;

  @ParameterizedTest
  @ValueSource(strings = {"", "2p", "host"})
  void aCommandWithNoBoardLeavesItToTheServerThatItNames(String command) throws Exception {
    assertThat(setup(command + SERVER)).isEqualTo(Setup.USUAL);
    assertThat(setup(command + SERVER + " --exact")).isEqualTo(new Setup.Nmk(null, Rules.EXACT));
    assertThat(setup(command + " --second")).isEqualTo(new Setup.Nmk(Size.TIC_TAC_TOE));
  }

  @Test
  void aBoardOfItsOwnIsSent() throws Exception {
    assertThat(setup("host" + SERVER + " --board 3-3-3"))
        .isEqualTo(new Setup.Nmk(Size.TIC_TAC_TOE));
    Path init = Files.writeString(folder.resolve("init"), "6 7 4");
    assertThat(setup("host" + SERVER + " --init " + init))
        .isEqualTo(new Setup.Nmk(new Size(6, 7, 4)));
  }

  @Test
  @Tag("system")
  void theRealProgramPlaysOnTheServersBoardUnlessItsFolderHasAnInitFile() throws Exception {
    start(new RoomDefaults(new Size(15, 15, 5)));
    String[] arguments = {"host", "--server", "127.0.0.1:" + address.getPort()};
    List<String> withInit = List.of("sh", "-c", "echo 6 7 4 > init && exec \"$@\"", "sh");
    try (Launched bare = new Launched(folder, List.of(), arguments);
        Launched own = new Launched(folder, withInit, arguments)) {
      bare.expect("Room \\w+");
      own.expect("Room \\w+");
      assertThat(connect().send("list").rest()).contains("15-15-5", "6-7-4");
    }
  }

  private static Setup setup(String line) throws Exception {
    String[] args = line.strip().split(" ", 0);
    List<CommandLine> commands = Main.commandLine(args).parseArgs(args).asCommandLineList();
    RoomCommand command = commands.getLast().getCommand();
    return command.create().setup();
  }
}
