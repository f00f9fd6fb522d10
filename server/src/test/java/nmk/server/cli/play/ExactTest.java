package nmk.server.cli.play;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Files;
import java.nio.file.Path;
import nmk.client.Failure;
import nmk.protocol.files.SavedGame;
import nmk.protocol.message.Rules;
import nmk.protocol.message.Setup;
import nmk.protocol.message.Size;
import nmk.server.cli.Main;
import nmk.server.saved.CheckedGame;
import nmk.server.support.ServerTestBase;
import nmk.server.support.Wire;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The rule that only exactly K win, from each of the ways into the product. */
class ExactTest extends ServerTestBase {
  /** X's last move makes six in the top row. */
  private static final String SIX_PSQ =
      "Piskvorky 7x5, 0:0, 0\n1,1\n1,3\n2,1\n2,3\n3,1\n3,3\n5,1\n5,3\n6,1\n7,4\n4,1\n";

  @TempDir Path folder;

  @Test
  void aLongerLinePlaysOnAndTheRuleIsInStateListRecordAndHistory() throws Exception {
    Wire wire = connect();
    create(
        wire,
        "'opponent':'self','rows':3,'cols':4,'k':3,'exact':true,'moves':[[0,0],[2,0],[0,1],[2,1],[0,3],[1,3]]");
    wire.move(0, 2).expect("{type:moved,turn:2}");
    wire.send("{'type':'sync'}").expect("{type:state,status:playing,exact:true}");
    assertThat(wire.send("{'type':'list'}").line()).contains("\"exact\":true");
    wire.move(2, 2).expect("{type:moved,turn:0}");
    wire.expect("{type:over,winner:2,length:3}");
    wire.send("{'type':'record'}").expect("{type:recorded,exact:true}");
    assertThat(wire.send("{'type':'history'}").line()).contains("\"exact\":true");
    assertThat(wire.send("{'type':'again'}").skipTo("state").get("exact").getAsBoolean()).isTrue();
  }

  @Test
  void theRuleOutlivesARestartAndWhoeverJoinsIsTold() throws Exception {
    start("--store", folder.toString());
    String room = create(connect(), "'opponent':'human','exact':true");
    start("--store", folder.toString());
    assertThat(connect().send("join " + room).readThrough("is X"))
        .contains("Only a line of exactly 3 wins. A longer one does not.");
  }

  @Test
  void telnetAsksForItWithAWordAndIsToldOnce() throws Exception {
    assertThat(connect().send("2p Exact 4-4-3", "A1", "undo", "list").rest())
        .containsOnlyOnce("Only a line of exactly 3 wins.")
        .contains("4-4-3 exact  playing");
    assertThat(connect().send("2p", "A1").rest()).doesNotContain("exactly");
  }

  @Test
  void theOptionIsForKInARowAlone() throws Exception {
    assertThat(setup("2p", "--board", "9-9-5", "--exact"))
        .isEqualTo(new Setup.Nmk(new Size(9, 9, 5), Rules.EXACT));
    assertThatThrownBy(() -> setup("trios", "--exact"))
        .isInstanceOf(Failure.class)
        .hasMessageContaining("--exact");
  }

  @Test
  void aPsqIsToldTheRuleAndJsonKeepsIt() throws Exception {
    Path psq = Files.writeString(folder.resolve("six.psq"), SIX_PSQ);
    assertThat(CheckedGame.read(psq).playedOut()).isTrue();
    CheckedGame game = CheckedGame.read(psq, Rules.EXACT);
    assertThat(game.playedOut()).isFalse();
    assertThat(setup("2p", "--from", psq.toString(), "--exact"))
        .isEqualTo(new Setup.Nmk(new Size(5, 7, 5), Rules.EXACT));

    Path json = folder.resolve("six.json");
    SavedGame.write(json, game.record());
    assertThat(CheckedGame.read(json)).isEqualTo(game);
    SavedGame.write(psq, game.record());
    assertThat(CheckedGame.read(psq).record().setup()).isEqualTo(game.record().setup());
  }

  private static Setup setup(String... args) throws Exception {
    RoomCommand command =
        Main.commandLine(args)
            .parseArgs(args)
            .subcommand()
            .commandSpec()
            .commandLine()
            .getCommand();
    return command.create().setup();
  }
}
