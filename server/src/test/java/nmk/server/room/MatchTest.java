package nmk.server.room;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import nmk.server.support.ServerTestBase;
import nmk.server.support.Wire;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

public class MatchTest extends ServerTestBase {
  private static String resume(String room, String token) {
    return "{'type':'resume','room':'" + room + "','token':'" + token + "'}";
  }

  private Wire watch(String room) throws IOException {
    Wire spectator = connect().send("{'type':'watch','room':'" + room + "'}");
    spectator.expect("{type:joined,seat:0}");
    spectator.expect("{type:state}");
    return spectator;
  }

  @Test
  void aSpectatorSeesTheGameButCannotPlayOrAdvise() throws Exception {
    Match match = match();
    Wire spectator = watch(match.room());
    spectator.move(0, 0).expectError("not_your_turn");
    spectator.send("{'type':'resign'}").expectError("not_your_turn");
    spectator.send("{'type':'hint'}").expectError("not_allowed");
    spectator.send("{'type':'chat','text':'take B2'}").expect("{type:said,seat:0}");
    match.play(match.one(), "11");
    spectator.expect("{type:moved,ply:1}");
    match.two().send("{'type':'chat','text':'hm\\u001b[2J'}");
    assertThat(spectator.expect("{type:said,seat:2}").get("text").getAsString())
        .doesNotContain("\033");
  }

  @Test
  void aNewSpectatorsNumberIsNotSoughtAmongThoseOfTheOthers() throws Exception {
    String room = match().room();
    watch(room);
    watch(room).send("{'type':'leave'}").expect("{type:left}");
    watch(room).send("{'type':'leave'}").expect("{type:left}");
    watch(room).send("{'type':'chat','text':'hi'}").expect("{type:said,name:'spectator (4)'}");
  }

  @Test
  void anUndoNeedsConsentAndTakesBackTheAskersMoveAndWhatFollowed() throws Exception {
    Match match = match();
    match.one().send("{'type':'undo'}").expectError("illegal_move");
    match.play(match.one(), "00 11 22");
    match.two().send("{'type':'undo'}");
    match.both("{type:offered,offer:undo,seat:2}");
    match.one().send("{'type':'undo'}");
    match.both("{type:state,ply:1,turn:2,board:['X..','...','...']}");
  }

  @Test
  void aDrawIsDeclinedByWordOrByMoveOrAgreed() throws Exception {
    Match match = match();
    match.two().send("{'type':'draw'}");
    match.both("{type:offered,offer:draw}");
    match.one().send("{'type':'decline'}");
    match.both("{type:declined,offer:draw,seat:1}");
    match.two().send("{'type':'draw'}");
    match.both("{type:offered}");
    match.one().move(0, 0);
    match.both("{type:declined}");
    match.both("{type:moved}");
    match.one().send("{'type':'draw'}");
    match.both("{type:offered}");
    match.two().send("{'type':'draw'}");
    match.both("{type:over,winner:0,reason:agreed}");
  }

  @Test
  void anUndoAfterTheEndTakesTheGameOutOfTheScoreAndTheHistory() throws Exception {
    Wire wire = connect();
    create(wire, "'moves':[[1,0],[0,0],[2,1],[0,1]]");
    wire.move(2, 2).skipTo("over");
    wire.send("{'type':'undo'}")
        .expect("{type:state,status:playing,ply:4,stats:{games:0,wins:[0,0],draws:0,best:0}}");
    wire.send("{'type':'history'}").expect("{type:games,games:[]}");
    wire.send("{'type':'hint'}").expect("{type:hinted,row:0,col:2}");
  }

  @Test
  void aResumeTakesOverAHalfOpenSeatAndAMoveSentTwiceIsPlayedOnce() throws Exception {
    Match match = match();
    match.play(match.one(), "00 11");
    Wire fresh = connect();
    fresh.send(resume(match.room(), "wrong")).expectError("bad_token");
    fresh.send(resume(match.room(), match.secondToken())).expect("{type:joined,seat:2}");
    fresh.expect("{type:state,ply:2}");
    match.two().expect("{type:closing,reason:replaced}");
    assertThat(match.two().line()).isNull();
    fresh.send("{'type':'move','row':1,'col':1,'ply':2}").expectError("stale");
  }

  @Test
  void aFinishedGameOutlivesItsRoomButAPrivateOneIsInNoHistory() throws Exception {
    Wire reader = connect();
    for (String privacy : List.of("", ",'private':true")) {
      Match match = match(privacy);
      match.play(match.one(), "00 10 01 11 02");
      match.one().send("{'type':'leave'}").skipTo("left");
      match.two().send("{'type':'leave','id':1}", "{'type':'ping'}").skipTo("pong");
      JsonObject record =
          reader
              .send("{'type':'record','room':'" + match.room() + "'}")
              .expect("{type:recorded,number:1,k:3}");
      assertThat(record.getAsJsonArray("moves")).hasSize(5);
      assertThat(record.getAsJsonObject("result").get("winner").getAsInt()).isEqualTo(1);
    }
    assertThat(reader.send("{'type':'history'}").next().getAsJsonArray("games")).hasSize(1);
  }

  @Test
  void aNeighboursGuessesBlockNeitherAPublicRoomNorARightToken() throws Exception {
    Match open = match();
    Match secret = match(",'private':true");
    assertThat(connect().send("{'type':'join','room':'NOSUCH'}\n".repeat(100)).rest())
        .contains("no_such_room", "rate_limited");
    watch(open.room());
    connect().send(resume(secret.room(), secret.secondToken())).expect("{type:joined}");
  }

  @Test
  void chatIsLimitedButAFloodOfRequestsLosesNothing() throws Exception {
    Wire wire = connect();
    create(wire, "'opponent':'self'");
    String answers =
        wire.send("{'type':'chat','text':'hi'}\n".repeat(20) + "{'type':'ping'}\n".repeat(1030))
            .rest();
    assertThat(answers).contains("rate_limited");
    assertThat(answers.lines().filter(line -> line.contains("pong"))).hasSize(1030);
  }

  @Test
  void oneAddressHasItsOwnCaps() throws Exception {
    start("--max-address-connections", "2", "--max-address-rooms", "1");
    create(connect(), "'opponent':'self'");
    connect().send("{'type':'create'}").expectError("server_full");
    dial().expectError("server_full");
  }

  @Test
  void aTelnetUserComesBackByTypingWhatTheyWereTold() throws Exception {
    String told = connect().send("name Ann", "2p clock 5+3", "B2").rest();
    Matcher command = Pattern.compile("resume \\w+ \\w+").matcher(told);
    assertThat(command.find()).isTrue();
    assertThat(connect().send(command.group(), "undo", "chat hello", "draw", "history").rest())
        .containsSubsequence(
            "| X |",
            "time : Ann 5:03",
            "taken back",
            "<Ann> hello",
            "The game is a draw.",
            "Ann and player 2");
  }

  @Test
  void aShutdownIsAnnouncedAndLosesNothing(@TempDir Path dir) throws Exception {
    start("--store", dir.toString());
    Match match = match();
    match.play(match.one(), "00 11");
    start("--store", dir.toString());
    match.both("{type:closing,reason:shutdown}");
    Wire back = connect().send(resume(match.room(), match.secondToken()));
    back.expect("{type:joined}");
    back.expect("{type:state,board:['X..','.O.','...']}");
    start();
  }
}
