package nmk.server.net.line;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.HexFormat;
import nmk.server.support.ServerTestBase;
import nmk.server.support.Wire;
import org.junit.jupiter.api.Test;

class TelnetTest extends ServerTestBase {
  @Test
  void aPipedGameIsAnsweredToItsUnterminatedLastLine() throws Exception {
    String text = connect().write("2p\r\nA1\r\0a2\n\nB1\nB2\nC1".getBytes(UTF_8)).rest();
    assertThat(text).contains(" 1   X | X | X   r 0\r\n", "Player 1 wins with 3 symbols!\r\n");
    assertThat(text.replace("\r\n", "")).doesNotContain("\n");
  }

  @Test
  void theComputerRepliesBeforeAScriptQuits() throws Exception {
    assertThat(connect().send("play 9-9-5 level 2", "E5", "quit").rest())
        .containsSubsequence("computer plays ", "total games : 0", "computer wins : 0");
  }

  @Test
  void threeLossesAtALevelBetweenTwoSuggestALowerOne() throws Exception {
    assertThat(
            connect()
                .send("play 9-9-5 level 2.5", "resign", "yes", "resign", "yes", "resign", "no")
                .rest())
        .containsOnlyOnce(
            "You have lost 3 games in a row. For an easier one, leave and choose level 2.\r\n");
  }

  @Test
  void negotiationBackspaceAndArrowKeysAreNotText() throws Exception {
    Wire wire = connect();
    wire.write(
        HexFormat.of().parseHex("fffb1ffffb20fffb18fffb27fffd01fffb03fffd03fffa1f00500018fff0"));
    assertThat(wire.send("hex\177\033[Alpé\b").rest()).contains("play [N-M-K] [level L]");
  }

  @Test
  void controlCIsAnsweredSoThatTelnetGoesOnShowingText() throws Exception {
    Wire wire = dial().write(HexFormat.of().parseHex("fff4fffd06")).send("help", "quit");
    String bytes = new String(wire.socket.getInputStream().readAllBytes(), ISO_8859_1);
    assertThat(bytes).containsSubsequence("\u00ff\u00fc\u0006", "play [N-M-K]");
  }

  @Test
  void jsonCanBeTypedAndShown() throws Exception {
    String text =
        connect()
            .send("2p", "{'type':'move','row':0,'col':0}", "json on", "B1", "json off", "C1")
            .rest();
    assertThat(text).containsSubsequence(" X |   |", "{\"type\":\"moved\",\"ply\":2", " X | O | X");
  }

  @Test
  void aJsonConnectionCanTurnToTextInMidGame() throws Exception {
    Wire wire = connect();
    create(wire, "'opponent':'self','moves':[[0,0]]");
    assertThat(wire.send("json off", "B1").rest()).contains(" X | O |");
  }

  @Test
  void telnetPlaysJson() throws Exception {
    Wire json = connect();
    String room = create(json, "'opponent':'human','name':'Ann'");
    Wire text = connect();
    assertThat(text.send("list", "join " + room).readThrough("Waiting for Ann"))
        .contains(room + "  3-3-3  waiting  Ann");
    json.move(1, 1).skipTo("moved");
    text.readThrough("Ann plays r 1 c 1");
    text.send("B2").readThrough("That move is not allowed. Try again.");
    text.send("A1");
    json.expect("{type:moved,row:0,col:0}");
    json.send("{'type':'leave'}");
    assertThat(text.readThrough("best win")).contains("Ann has left.", "player 2 wins : 1");
  }

  @Test
  void aHintGivesItsReason() throws Exception {
    assertThat(connect().send("2p", "A1", "B2", "B1", "hint", "A2", "hint").rest())
        .containsSubsequence("hint : C1 (blocks the line)", "hint : C1 (wins)");
  }

  @Test
  void aWrongCommandNamesItsCause() throws Exception {
    assertThat(connect().send("play 3-3-9", "play level 7", "join NOSUCH", "dance").rest())
        .contains("9", "level must be from 1 to 5", "no room \"NOSUCH\"", "not a command");
  }

  @Test
  void aWebPageCannotDriveThePort() throws Exception {
    assertThat(connect().send("POST / HTTP/1.1", "Host: x", "", "{'type':'ping'}").line()).isNull();
  }

  @Test
  void whoeverIsToldToLeaveFirstCanTypeThat() throws Exception {
    assertThat(connect().send("host", "2p", "leave", "2p", "B2").rest())
        .containsSubsequence("Leave it first.", "total games : 0", "| X |");
  }

  @Test
  void aShutdownSaysHowToComeBack() throws Exception {
    Wire wire = dial().send("play");
    String resume = wire.readThrough("resume").replaceAll("(?s).*(resume \\S+ \\S+).*", "$1");
    start();
    assertThat(wire.readThrough("To go on")).contains(resume);
  }

  @Test
  void aRequestForAnOptionIsRefused() throws Exception {
    Wire wire = dial().write(HexFormat.of().parseHex("fffd03fffb18")).send("quit");
    String bytes = new String(wire.socket.getInputStream().readAllBytes(), ISO_8859_1);
    assertThat(bytes).contains("\377\374\3\377\376\30");
  }

  @Test
  void helpAfterJsonTurnsToTextSoThatItsCommandsWork() throws Exception {
    assertThat(connect().send("{'type':'ping'}", "Help", "2p", "B2").rest())
        .containsSubsequence("\"pong\"", "play [N-M-K] [level L]", "| X |")
        .doesNotContain("bad_json");
  }

  @Test
  void helpAfterJsonInARoomIsTheRoomsHelp() throws Exception {
    Wire wire = connect();
    create(wire, "'opponent':'self','moves':[[0,0]]");
    assertThat(wire.send("help", "B1").rest())
        .containsSubsequence(" X |   |", "show the board again", " X | O |")
        .containsOnlyOnce("show the board again");
  }

  @Test
  void aProgramsOtherBrokenLinesAreStillAnsweredInJson() throws Exception {
    Wire wire = connect();
    wire.send("{'type':'ping'}").expect("{type:pong}");
    for (String line : new String[] {"[1]", "quit", "play", "help me"}) {
      wire.send(line).expectError("bad_json");
    }
    wire.send("{'type':'ping'}").expect("{type:pong}");
  }
}
