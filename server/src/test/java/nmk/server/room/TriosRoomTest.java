package nmk.server.room;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import nmk.server.saved.CheckedGame;
import nmk.server.support.ServerTestBase;
import nmk.server.support.Wire;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TriosRoomTest extends ServerTestBase {
  /** Red holds "chat" and "1"; Blue holds c and d. */
  private static final String DEAL =
      "'game':'trios','grid':['CCC'],'shuffle':false,'cards':["
          + Stream.of("chat:3", "1:9", "c:5", "d:1")
              .map(card ->
                  card.replaceAll(
                      "(.*):(.)", "{'name':'$1','north':$2,'south':$2,'east':$2,'west':$2}"))
              .collect(Collectors.joining(","))
          + "]";

  private static String move(String card, int col) {
    return "{'type':'move','card':'" + card + "','row':0,'col':" + col + "}";
  }

  @Test
  void aGameSurvivesARestartIsRecordedAndIsReplayedFromItsFile(@TempDir Path dir) throws Exception {
    start("--store", dir.resolve("store").toString());
    Match match = match("," + DEAL);
    match.one().move(0, 0).expectError("illegal_move");
    match.one().send(move("c", 0)).expectError("illegal_move");
    match.one().send(move("chat", 0));
    match.both("{type:moved,card:chat,flipped:[],score:[2,2]}");
    start("--store", dir.resolve("store").toString());
    Wire two =
        connect()
            .send(
                "{'type':'resume','room':'"
                    + match.room()
                    + "','token':'"
                    + match.secondToken()
                    + "'}");
    two.skipTo("state");
    two.send(move("c", 1)).expect("{type:moved,symbol:B,flipped:[[0,0]],score:[1,3]}");
    Files.writeString(dir.resolve("game.json"), two.send("{'type':'record'}").line());
    assertThat(CheckedGame.read(dir.resolve("game.json")).record().moves()).hasSize(2);
    start();
  }

  @Test
  void aRematchSwapsTheColoursAndDealsAgain() throws Exception {
    Wire wire = connect().send("{'type':'create','game':'trios','opponent':'self','seed':1}");
    JsonObject first = wire.skipTo("state");
    JsonObject second = wire.send("{'type':'resign'}", "{'type':'again'}").skipTo("state");
    assertThat(second.getAsJsonArray("players").get(1).toString()).contains("\"symbol\":\"R\"");
    assertThat(second.getAsJsonArray("hands").get(1))
        .isNotEqualTo(first.getAsJsonArray("hands").get(0));
  }

  @Test
  void aCardIsTypedByNameBeforeCommandAndNumber() throws Exception {
    String text =
        connect()
            .send(
                "2p",
                "resign",
                "no",
                "{'type':'create','opponent':'self'," + DEAL + "}",
                "chat A1",
                "9 B1",
                "1 r 0 c 1",
                "undo",
                "C b1",
                "hint",
                "1 C1")
            .rest();
    assertThat(text)
        .containsSubsequence(
            "Red, player 1:",
            "no flips",
            " 3 R 3 |",
            "That move is not allowed",
            "flips chat at r 0 c 0",
            "score : player 1 1, player 2 3",
            "taken back",
            "hint : 1 C1",
            "flips chat at A1, c at B1",
            "Player 1 wins with more cards!");
  }

  @Test
  void telnetPlaysTheComputerOnAShippedGridWithVariants() throws Exception {
    assertThat(connect().send("trios diamond same plus level 2", "list", "1 C3").rest())
        .containsSubsequence("Same: ", "Plus: ", "#####", "trios 5x5 same plus", "computer plays ");
  }

  @Test
  void aWrongSetUpIsABadRequest() throws Exception {
    Wire wire = connect();
    for (String field :
        List.of(
            "'grid':['CC']",
            "'grid':[]",
            "'grid':['CCC','C']",
            "'rules':['sudden']",
            "'cards':[]",
            "'k':3")) {
      wire.send("{'type':'create','game':'trios'," + field + "}").expectError("bad_request");
    }
  }
}
