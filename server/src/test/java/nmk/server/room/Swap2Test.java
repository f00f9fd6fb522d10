package nmk.server.room;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import nmk.protocol.message.Rules;
import nmk.protocol.message.Size;
import nmk.server.cli.serve.RoomDefaults;
import nmk.server.support.ServerTestBase;
import nmk.server.support.Wire;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class Swap2Test extends ServerTestBase {
  private static final String THREE = "'rules':['swap2'],'moves':[[7,7],[7,8],[9,9]]";
  private static final String UNDO = "{'type':'undo'}";

  private static Wire choose(Wire wire, String take) throws Exception {
    return wire.send("{'type':'choose','take':'" + take + "'}");
  }

  @ParameterizedTest
  @CsvSource({"X, O, X, 1", "O, X, O, 2"})
  void theSecondSeatTakesASideAndOMoves(String take, String first, String second, int turn)
      throws Exception {
    Wire ann = connect();
    String room = create(ann, "'opponent':'human','rules':['swap2'],'exact':true");
    Wire bob = connect().send("{'type':'join','room':'" + room + "'}");
    bob.skipTo("state");
    ann.expect("{type:state,rows:15,k:5,exact:true,rules:[swap2],turn:1}");
    ann.move(7, 7).expect("{type:moved,seat:1,symbol:X,turn:1}");
    choose(ann, "X").expect("{code:not_allowed}");
    ann.move(7, 8).expect("{type:moved,seat:1,symbol:O,turn:1}");
    ann.move(9, 9).expect("{type:moved,seat:1,symbol:X,turn:2,choices:[X,O,more]}");
    choose(ann, "X").expect("{code:not_your_turn}");
    assertThat(bob.move(0, 0).skipTo("error").toString()).contains("not_allowed", "pick a side");

    choose(bob, take);
    for (Wire wire : new Wire[] {ann, bob}) {
      var state = wire.expect("{type:state,ply:3,turn:" + turn + ",taken:[" + take + "]}");
      assertThat(state.has("choices")).isFalse();
      assertThat(state.get("players").toString())
          .containsSubsequence("\"" + first + "\"", "\"" + second + "\"");
    }
    (turn == 1 ? ann : bob).move(0, 0).expect("{symbol:O,ply:4,turn:" + (3 - turn) + "}");
  }

  @Test
  void choicesSurviveARestartAndAreTakenBackOneByOne(@TempDir Path store) throws Exception {
    start("--store", store.toString());
    Wire wire = connect().send("{'type':'create','opponent':'self'," + THREE + "}");
    var seat = wire.skipTo("joined");
    wire.expect("{type:state,turn:2,choices:[X,O,more]}");
    choose(wire, "more").expect("{type:state,turn:2,taken:[more]}");
    wire.move(0, 0).expect("{seat:2,symbol:O,turn:2}");
    wire.move(0, 1).expect("{seat:2,symbol:X,turn:1,choices:[X,O]}");
    choose(wire, "more").expect("{code:not_allowed}");
    choose(wire, "O").expect("{type:state,turn:1,taken:[more,O]}");
    wire.move(0, 2).expect("{seat:1,symbol:O,turn:2}");

    start("--store", store.toString());
    wire = connect();
    wire.send(
        "{'type':'resume','room':" + seat.get("room") + ",'token':" + seat.get("token") + "}");
    wire.expect("{type:joined}");
    wire.expect("{type:state,ply:6,turn:2,taken:[more,O]}");
    wire.send("{'type':'record'}").expect("{type:recorded,taken:[more,O]}");
    wire.send(UNDO).expect("{ply:5,turn:1,taken:[more,O]}");
    wire.send(UNDO).expect("{ply:5,turn:1,taken:[more],choices:[X,O]}");
    wire.send(UNDO).expect("{ply:4,turn:2}");
    wire.send(UNDO).expect("{ply:3,turn:2,taken:[more]}");
    wire.send(UNDO).expect("{ply:3,turn:2,choices:[X,O,more]}");
    wire.send(UNDO).expect("{ply:2,turn:1}");
  }

  @Test
  void aLineWinsForTheSeatThatHasTakenItsSideAndTheRematchOpensAnew() throws Exception {
    Wire wire = connect();
    create(
        wire,
        "'rows':4,'cols':4,'k':4,'rules':['swap2'],'opponent':'self','taken':['X'],"
            + "'moves':[[0,0],[1,0],[0,1],[1,1],[0,2],[1,2]]");
    wire.move(0, 3).expect("{seat:2,symbol:X,turn:0}");
    wire.expect("{type:over,winner:2}");
    assertThat(wire.send("{'type':'again'}").expect("{ply:0,turn:2}").has("taken")).isFalse();
    wire.move(0, 0).expect("{seat:2,symbol:X,turn:2}");
  }

  @Test
  void theComputerTakesTheBetterSideAndAnUndoTakesItsChoiceBackToo() throws Exception {
    Wire wire = connect();
    create(wire, "'rules':['swap2'],'level':1,'moves':[[7,7],[0,0]]");
    wire.move(7, 8).expect("{type:moved}");
    wire.expect("{type:state,taken:[X],turn:1}");
    assertThat(wire.send(UNDO).expect("{ply:2,turn:1}").has("taken")).isFalse();
  }

  @Test
  void theComputerOpensAndAHintNamesASide() throws Exception {
    Wire wire = connect();
    create(wire, "'rules':['renju','swap2'],'first':2,'think':50");
    wire.expect("{seat:2,symbol:X}");
    wire.expect("{seat:2,symbol:O}");
    wire.expect("{seat:2,symbol:X,choices:[X,O,more]}");
    assertThat(wire.send("{'type':'hint'}").expect("{type:hinted}").get("take").getAsString())
        .isIn("X", "O");
    choose(wire, "X").expect("{type:state,turn:2}");
    wire.expect("{ply:4,seat:2,symbol:O,forbidden:[]}");
    wire.send(UNDO).expect("{ply:3,turn:1,choices:[X,O,more]}");
  }

  @Test
  void aPresetChoiceStaysPresetWhenAnUndoReachesIt() throws Exception {
    Wire ann = connect();
    String room =
        create(
            ann,
            "'opponent':'human','rules':['swap2'],'taken':['X'],'moves':[[7,7],[7,8],[9,9],[0,0]]");
    Wire bob = connect().send("{'type':'join','room':'" + room + "'}");
    bob.skipTo("state");
    ann.send(UNDO).skipTo("offered");
    bob.send("{'type':'accept','offer':'undo'}", "{'type':'leave'}");
    ann.expect("{type:state,ply:3,taken:[X]}");
    ann.expect("{type:left}");
    ann.expect("{type:state,status:waiting,taken:[X]}");
  }

  @Test
  void anOpeningMayEndWithAChoiceAndTheServersExactHolds() throws Exception {
    start(new RoomDefaults(Size.TIC_TAC_TOE, Rules.EXACT, null));
    Wire wire = connect().send("{'type':'create','opponent':'self','taken':['X']," + THREE + "}");
    wire.skipTo("joined");
    wire.expect("{type:state,exact:true,turn:1,taken:[X]}");
  }

  @Test
  void telnetIsLedThroughIt() throws Exception {
    String text =
        connect()
            .send("2p swap2", "H8", "H9", "J8", "A1", "more", "A1", "A2", "take o", "record")
            .rest();
    assertThat(text)
        .containsSubsequence(
            "Swap2: ",
            "Place three stones",
            "Now place an O",
            "Now place an X",
            "Or type more",
            "Pick a side first.",
            "Player 2 adds two more stones",
            "Place two stones",
            "Type X or O",
            "Player 1 takes O, so player 2 plays X.",
            "3. player 1 plays J8",
            "Player 2 adds two",
            "5. player 2 plays A2",
            "Player 1 takes O");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          'rules':['swap2'],'rows':3,'cols':3,'k':3                    | at least four in a row
          'rules':['swap2','renju'],'exact':true                       | leave out exact
          'rules':['swap2'],'game':'trios'                             | needs the game nmk
          'taken':['X']                                                | needs the rule swap2
          'rules':['swap2'],'taken':['X','O']                          | or more and then one side
          'rules':['swap2'],'taken':['X']                              | do not reach
          'rules':['swap2'],'taken':[],'moves':[[0,0],[0,1],[0,2],[0,3]] | before it is missing
          """)
  void whatMakesNoSenseIsRefusedByItsCause(String fields, String cause) throws Exception {
    assertThat(connect().send("{'type':'create'," + fields + "}").expect("{type:error}").toString())
        .contains(cause);
  }
}
