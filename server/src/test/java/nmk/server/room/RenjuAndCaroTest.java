package nmk.server.room;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import nmk.server.support.ServerTestBase;
import nmk.server.support.Wire;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RenjuAndCaroTest extends ServerTestBase {
  /** After O's next move, 7,7 would make two open threes. */
  private static final String BEFORE_A_FOUL =
      "'rules':['renju'],'opponent':'self','moves':[[7,5],[0,0],[7,6],[2,0],[5,7],[4,0],[6,7]]";

  @Test
  void aFoulIsMarkedNamedAndRefusedEvenAfterARestart(@TempDir Path store) throws Exception {
    start("--store", store.toString());
    Wire wire = connect().send("{'type':'create'," + BEFORE_A_FOUL + "}");
    var seat = wire.skipTo("joined");
    assertThat(wire.expect("{type:state,rows:15,k:5,rules:[renju]}").has("forbidden")).isFalse();
    wire.move(6, 0).expect("{type:moved,forbidden:[[7,7]]}");

    start("--store", store.toString());
    wire = connect();
    wire.send(
        "{'type':'resume','room':" + seat.get("room") + ",'token':" + seat.get("token") + "}");
    assertThat(wire.skipTo("state").get("forbidden")).hasToString("[[7,7]]");
    assertThat(wire.move(7, 7).expect("{code:illegal_move}").toString()).contains("a double three");
    assertThat(wire.move(14, 14).expect("{type:moved}").has("forbidden")).isFalse();
    wire.move(7, 7).expect("{type:moved,symbol:O,forbidden:[]}");
    wire.send("{'type':'undo'}").expect("{type:state,ply:9}");
    wire.send("{'type':'record'}").expect("{type:recorded,rules:[renju]}");
  }

  @Test
  void telnetIsToldTheRuleThePointAndTheFoul() throws Exception {
    String text =
        connect().send("2p renju", "F8", "A1", "G8", "A3", "H6", "A5", "H7", "A7", "H8").rest();
    assertThat(text)
        .containsSubsequence("Renju: ", " X  X  #  . ", "That would make a double three");
  }

  @Test
  void inCaroALineBetweenTwoOpposingStonesDoesNotWinButOneAtTheEdgeDoes() throws Exception {
    Wire wire = connect();
    create(
        wire,
        "'rows':2,'cols':9,'k':3,'rules':['caro'],'opponent':'self',"
            + "'moves':[[0,5],[0,4],[0,6],[0,8],[1,0],[1,3],[1,1],[1,8]]");
    wire.move(0, 7).expect("{type:moved,turn:2}");
    wire.move(0, 0).expect("{type:moved}");
    wire.move(1, 2).expect("{type:moved,turn:0}");
    wire.expect("{type:over,winner:1,line:[[1,0],[1,1],[1,2]]}");
  }

  @Test
  void onlyAJoinThatAsksForTheRuleGetsIt() throws Exception {
    String room = create(connect(), "'opponent':'human','rules':['caro']");
    assertThat(connect().send("{'type':'join'}").expect("{seat:1}").get("room").getAsString())
        .isNotEqualTo(room);
    connect().send("{'type':'join','rules':['caro']}").expect("{seat:2,room:'" + room + "'}");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          "'rules':['renju'],'rows':9,'cols':9,'k':4" | needs five in a row
          "'rules':['renju','caro']"                  | choose one
          "'rules':['caro'],'exact':true"             | leave out exact
          "'rules':['same']"                          | needs the game trios
          "'rules':['renju'],'game':'trios'"          | needs the game nmk
          """)
  void aCombinationThatMakesNoSenseIsRefusedByItsCause(String fields, String cause)
      throws Exception {
    for (String type : new String[] {"create", "join"}) {
      Wire wire = connect().send("{'type':'" + type + "'," + fields + "}");
      assertThat(wire.expect("{code:bad_request}").toString()).contains(cause);
    }
  }
}
