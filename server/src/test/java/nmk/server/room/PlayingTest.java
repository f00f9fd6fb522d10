package nmk.server.room;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import nmk.server.support.ServerTestBase;
import nmk.server.support.Wire;
import org.junit.jupiter.api.Test;

class PlayingTest extends ServerTestBase {
  @Test
  void theOtherPlayerStartsTheRematchAndWinsAreCountedBySeat() throws Exception {
    Match match = match();
    match.play(match.one(), "00 10 01 11 02");
    match.both("{type:over,winner:1,reason:line,length:3,line:[[0,0],[0,1],[0,2]]}");
    match.one().send("{'type':'again'}");
    match.both("{type:offered,offer:again,seat:1}");
    match.two().send("{'type':'again'}");
    match.both("{type:state,ply:0,turn:2,board:['...','...','...']}");
    match.play(match.two(), "00 10 01 11 02");
    match.both("{type:over,winner:2,stats:{games:2,wins:[1,1],draws:0,best:3}}");
  }

  @Test
  void aDeadGameEndsBeforeTheBoardIsFull() throws Exception {
    Wire wire = connect();
    create(wire, "'opponent':'self','rows':1,'cols':5,'k':3");
    wire.move(0, 0).expect("{type:moved,turn:2}");
    wire.move(0, 2).expect("{type:moved,seat:2,symbol:O,turn:0}");
    wire.expect("{type:over,winner:0,reason:dead}");
  }

  @Test
  void aPipedScriptWaitsForTheComputerAndIsAnsweredInOrder() throws Exception {
    Wire wire = connect();
    wire.send(
        "{'type':'create','rows':9,'cols':9,'k':5,'first':2,'id':1}",
        "{'type':'move','row':0,'col':0,'id':'m'}",
        "{'type':'ping','id':3}");
    wire.expect("{type:joined,id:1}");
    wire.expect("{type:state,turn:2}");
    assertThat(wire.expect("{type:moved,seat:2,symbol:X}").has("id")).isFalse();
    wire.expect("{type:moved,seat:1,ply:2,id:m}");
    assertThat(wire.rest()).contains("\"pong\"", "\"ply\":3");
  }

  @Test
  void aResignationDoesNotWaitForTheComputer() throws Exception {
    Wire wire = connect();
    create(wire, "'rows':15,'cols':15,'k':5,'level':5,'think':600000,'moves':[[7,7],[0,0],[9,8]]");
    wire.send("{'type':'resign'}").expect("{type:over,winner:2,reason:resign}");
    assertThat(wire.rest()).isEmpty();
  }

  @Test
  void aSeededGameRepeats() throws Exception {
    Set<String> games = new HashSet<>();
    for (int i = 0; i < 2; i++) {
      Wire wire = connect();
      create(wire, "'rows':9,'cols':9,'k':5,'level':4,'think':20,'seed':5");
      games.add(wire.move(4, 4).move(0, 0).move(8, 8).rest());
    }
    assertThat(games).hasSize(1);
  }

  @Test
  void eachRefusalHasItsCodeAndChangesNothing() throws Exception {
    Match match = match();
    Wire stranger = connect();
    stranger.send("{'type':").expectError("bad_json");
    stranger.send("{'type':'move'}").expectError("bad_request");
    stranger.send("{'type':'dance'}").expectError("unknown_type");
    stranger.send("{'type':'join','room':'NOSUCH'}").expectError("no_such_room");
    stranger.send("{'type':'join','room':'" + match.room() + "'}").expectError("room_full");
    stranger.send("{'type':'create','moves':[[0,0],[0,0]]}").expectError("illegal_move");
    stranger.move(0, 0).expectError("not_in_room");
    stranger.send("{'name':'" + "x".repeat(128 * 1024) + "'}").expectError("too_long");
    create(stranger, "'opponent':'human'");
    stranger.move(0, 0).expectError("not_playing");
    match.one().send("{'type':'create'}").expectError("already_in_room");
    match.two().move(0, 0).expectError("not_your_turn");
    match.two().send("{'type':'move','row':0,'col':0,'ply':2}").expectError("stale");
    match.one().move(3, 0).expectError("illegal_move");
    match.one().send("{'type':'again'}").expectError("not_playing");
    match.one().send("{'type':'sync'}").expect("{type:state,ply:0,turn:1}");
  }

  @Test
  void whoLeavesResignsAndThereIsNoRematch() throws Exception {
    Match match = match();
    match.play(match.one(), "11");
    match.one().send("{'type':'leave'}");
    match.both("{type:over,winner:2,reason:resign}");
    match.both("{type:left,seat:1}");
    match.two().send("{'type':'again'}").expectError("not_playing");
    create(match.one(), "'opponent':'self'");
  }

  @Test
  void ofManyJoinsAtOnceExactlyOneIsSeated() throws Exception {
    String room = create(connect(), "'opponent':'human'").toLowerCase(Locale.ROOT);
    List<Wire> guests = List.of(connect(), connect(), connect(), connect());
    for (Wire guest : guests) {
      guest.send("{'type':'join','room':'" + room + "'}");
    }
    List<String> answers = new ArrayList<>();
    for (Wire guest : guests) {
      answers.add(guest.next().get("type").getAsString());
    }
    assertThat(answers).containsExactlyInAnyOrder("joined", "error", "error", "error");
  }

  @Test
  void aJoinWithoutARoomTakesTheOldestPublicSeatOrOpensOne() throws Exception {
    create(connect(), "'opponent':'human','private':true");
    String opened = connect().send("{'type':'join'}").expect("{seat:1}").get("room").getAsString();
    create(connect(), "'opponent':'human'");
    connect().send("{'type':'join'}").expect("{seat:2,room:'" + opened + "'}");
  }

  @Test
  void theListComesInPagesWithOpenSeatsFirstAndNoPrivateRoom() throws Exception {
    create(connect(), "'opponent':'human','private':true");
    for (int i = 0; i < 100; i++) {
      create(connect(), "'opponent':'self'");
    }
    String open = create(connect(), "'opponent':'human'");
    Wire wire = connect();
    JsonObject page = wire.send("{'type':'list'}").next();
    assertThat(page.getAsJsonArray("rooms")).hasSize(100);
    assertThat(page.getAsJsonArray("rooms").get(0).toString()).contains(open);
    JsonObject last = wire.send("{'type':'list','after':" + page.get("next") + "}").next();
    assertThat(last.getAsJsonArray("rooms")).hasSize(1);
    assertThat(last.has("next")).isFalse();
  }

  @Test
  void aLineMayComeByteByByte() throws Exception {
    Wire wire = connect();
    for (byte next : "{\"type\":\"ping\",\"id\":\"é\"}\r\n".getBytes(UTF_8)) {
      wire.write(new byte[] {next});
    }
    wire.expect("{type:pong,id:é}");
  }

  @Test
  void aClientThatVanishesHarmsNobodyElse() throws Exception {
    Match lost = match();
    Match other = match();
    lost.one().socket.setSoLinger(true, 0);
    lost.one().write("{\"type\":\"mo".getBytes(UTF_8)).close();
    lost.two().expect("{type:presence,seat:1,connected:false}");
    other.play(other.one(), "11 00");
  }

  @Test
  void aPeerThatDoesNotReadIsDropped() throws Exception {
    start("--rate", "0");
    Wire deaf = connect();
    String room = create(deaf, "'opponent':'human','rows':100,'cols':100,'k':5");
    Wire other = connect().send("{'type':'join','room':'" + room + "'}");
    other.skipTo("state");
    deaf.send("{'type':'sync'}\n".repeat(2000));
    other.expect("{type:presence,connected:false}");
  }

  @Test
  void theCapsRefuseWithServerFull() throws Exception {
    start("--max-connections", "2", "--max-rooms", "1");
    create(connect(), "'opponent':'self'");
    connect().send("{'type':'create'}").expectError("server_full");
    dial().expectError("server_full");
  }
}
