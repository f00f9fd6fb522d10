package nmk.server.study;

import static org.assertj.core.api.Assertions.assertThat;

import nmk.server.ai.arena.Match;
import nmk.server.support.ServerTestBase;
import nmk.server.support.Wire;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class StudyTest extends ServerTestBase {
  private static final String GOMOKU = "'rows':15,'cols':15,'k':5";

  @Test
  void aConnectionAnswersDuringItsStudyWhichAnotherOrStopEnds() throws Exception {
    Wire wire = connect().send("{'type':'analyze'," + GOMOKU + ",'moves':[],'think':30000,'id':1}");
    wire.expect("{type:position,ply:0,turn:1,id:1}");
    assertThat(wire.expect("{type:analysis,id:1}").getAsJsonArray("lines")).hasSize(3);
    wire.send("{'type':'ping'}").skipTo("pong");
    wire.send("{'type':'analyze'," + GOMOKU + ",'moves':[[7,7]],'think':30000,'id':2}");
    assertThat(wire.skipTo("position").get("id").getAsInt()).isEqualTo(2);
    wire.expect("{type:analysis,id:2}");
    assertThat(wire.send("{'type':'stop','id':3}").skipTo("done").get("id").getAsInt())
        .isEqualTo(3);
    assertThat(wire.rest()).isEmpty();
  }

  @Test
  void aGameOfTwoPeopleIsStudiedOnlyOnceItIsOver() throws Exception {
    Match match = match();
    match.one().send("{'type':'analyze','moves':[]}").expectError("not_allowed");
    match.play(match.one(), "00 11 22 01");
    String further = "{'type':'analyze','moves':[[2,2],[0,1],[0,0],[1,1],[2,1]]}";
    connect().send(further).expectError("not_allowed");
    connect()
        .send("{'type':'analyze','moves':[[0,2],[1,1],[2,0],[0,1]]}")
        .expectError("not_allowed");
    connect()
        .send("{'type':'analyze','moves':[[2,2],[0,1],[0,0],[2,0]]}")
        .expect("{type:position}");
    match.two().send("{'type':'resign'}").skipTo("over");
    connect().send(further).expect("{type:position}");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          'type':'analyze','moves':[[0,0],[0,0]]               | Move 2: That cell is taken
          'type':'analyze','moves':[],'lines':11               | lines must be from 0 to 10
          'type':'try','moves':[]                              | the move that is tried
          'type':'puzzle','length':11                          | length must be from 2 to 10
          'type':'puzzle','length':3,'game':'trios'            | puzzles are for K in a row
          'type':'load','text':'nonsense?'                     | the text
          """)
  void aWrongRequestIsRefusedByItsCause(String fields, String cause) throws Exception {
    assertThat(connect().send("{" + fields + "}").expect("{type:error}").toString())
        .contains(cause);
  }

  @Test
  void aFoulThatEndsAFileIsABlunder() throws Exception {
    connect()
        .send(
            "{'type':'review','rules':['renju'],"
                + "'moves':[[7,5],[0,0],[7,6],[2,0],[5,7],[4,0],[6,7],[6,0],[7,7]]}")
        .expect("{type:reviewed,ply:9,chance:0,mark:blunder}");
  }

  @Test
  void aPersonReviewsTriesAgainAndPlaysOn() throws Exception {
    String text =
        connect()
            .send("2p", "B2", "review", "B1", "A1", "C3", "A3", "A2", "C1", "review")
            .send("m", "try", "A2", "A1", "A1", "b", "play 5", "C3")
            .rest();
    assertThat(text)
        .containsSubsequence(
            "has to wait until this game is over",
            "Reviewing 7 moves",
            "   X | ######",
            "2. O B1 is a blunder",
            "Find a better move.",
            "Try another.",
            "That is a good move.",
            "move 3 : ",
            "That cell is taken",
            "set the first move",
            "computer plays")
        .doesNotContain("Thanks for playing");
  }

  @Test
  void aReviewOutlastsTheOtherPlayer() throws Exception {
    Wire person = connect().send("host");
    String room =
        person.readThrough("The other player types").replaceAll("(?s).*Room (\\w+) .*", "$1");
    Wire other = connect().send("{'type':'join','room':'" + room + "'}");
    other.skipTo("state");
    person.send("B2");
    other.skipTo("moved");
    other.move(0, 1).send("{'type':'resign'}").skipTo("over");
    person.readThrough("resigns");
    person.send("review").readThrough("is a blunder");
    other.send("{'type':'leave'}");
    person.readThrough("Thanks for playing");
    assertThat(person.send("1", "q", "list").rest())
        .containsSubsequence("1. X B2", "no public rooms");
  }

  @Test
  void aLongGameCanBeReviewedAfterTheLoserHasLeft() throws Exception {
    Wire other = connect();
    String room =
        create(
            other,
            "'opponent':'human','rows':9,'cols':9,'k':5,"
                + "'moves':[[0,0],[0,2],[0,4],[0,6],[0,8],[8,0],[8,2],[8,4],[8,6],[8,8]]");
    Wire person = connect().send("join " + room);
    other.skipTo("state");
    other.move(4, 4).send("{'type':'leave'}");
    person.readThrough("You can still review");
    assertThat(person.send("review", "quit").rest()).containsSubsequence("Reviewing 11", "Thanks");
  }

  @Test
  void aPuzzleIsSolvedOverTelnet() throws Exception {
    Wire wire = connect().send("puzzle 3 3-3-3");
    for (int left = 3; left > 0; left--) {
      String answer = wire.send("show").readThrough("Play ");
      wire.send(answer.substring(answer.lastIndexOf("Play ")).substring(5, 7));
    }
    assertThat(wire.send("11", "q").rest()).containsSubsequence("Solved!", "from 2 to 10");
  }
}
