package nmk.server.club;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.google.gson.JsonObject;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import nmk.protocol.message.RoomCodes;
import nmk.server.journal.Store;
import nmk.server.journal.TournamentEntry;
import nmk.server.store.Stores;
import nmk.server.store.sqlite.SqliteFile;
import nmk.server.support.ServerTestBase;
import nmk.server.support.Wire;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TournamentTest extends ServerTestBase {
  @TempDir Path store;
  private String code;
  private String token;

  private void organize(String fields) throws Exception {
    JsonObject answer =
        connect().send("{'type':'organize'," + fields + "}").expect("{type:organized}");
    code = answer.get("tournament").getAsString();
    token = answer.get("token").getAsString();
  }

  private String about(String type, String fields) {
    return "{'type':'" + type + "','tournament':'" + code + "'" + fields + "}";
  }

  private Wire order(String type, String fields) throws Exception {
    return connect().send(about(type, ",'token':'" + token + "'" + fields));
  }

  private Wire enter(String name) throws Exception {
    Wire wire = connect().send(about("enter", ",'name':'" + name + "'"));
    wire.expect("{type:entered}");
    return wire;
  }

  private String table() throws Exception {
    return connect().send(about("standings", "")).line().replace("\"", "");
  }

  private String exported(String sheet) throws Exception {
    Wire wire = connect();
    StringBuilder text = new StringBuilder();
    for (Object after = 0; after != null; ) {
      wire.send(about("export", ",'sheet':'" + sheet + "','after':" + after));
      JsonObject part = wire.expect("{type:exported}");
      text.append(part.get("text").getAsString());
      after = part.get("next");
    }
    return text.toString();
  }

  @Test
  void aRetirementOutlivesAResumeAndEndsWithAnEnter() throws Exception {
    organize("'format':'swiss'");
    Wire ann = connect().send(about("enter", ",'name':'Ann'"));
    String own = ",'token':" + ann.next().get("token");
    ann.send(about("retire", "")).expect("{players:[]}");
    ann = connect().send("{'type':'resume','room':'" + code + "'" + own + "}");
    ann.expect("{type:entered}");
    assertThat(table()).contains("players:[]");
    ann.send(about("enter", own)).expect("{type:entered}");
    assertThat(table()).contains("name:Ann");
  }

  @Test
  void aPersonWithoutAConnectionIsMarkedAndNothingIsWritten() throws Exception {
    start("--store", store.toString());
    organize("'format':'swiss'");
    Wire ann = connect().send(about("enter", ",'name':'Ann'"));
    String back = about("enter", ",'token':" + ann.next().get("token"));
    enter("Bob");
    order("direct", ",'action':'add_computer'").next();
    Wire follower = connect().send(about("standings", ",'follow':true"));
    assertThat(follower.line()).doesNotContain("offline");
    ann.close();
    follower.readThrough("offline");
    assertThat(table()).containsOnlyOnce("offline").containsPattern("name:Ann[^}]*offline:true");
    connect().send(back).expect("{type:entered}");
    assertThat(table()).doesNotContain("offline");
    start();
    try (Store stopped = Stores.openSqlite(store, new Stores.Retention(null, 0), Runnable::run)) {
      assertThat(stopped.tournaments().read(code, 0).join()).hasSize(4);
    }
  }

  @Test
  void anOrderForATournamentThatWasPrunedMeanwhileIsRefused() throws Exception {
    start("--store", store.toString());
    organize("'format':'swiss'");
    order("direct", ",'action':'finish'").expect("{status:over}");
    try (Connection pruner =
            DriverManager.getConnection("jdbc:sqlite:" + store.resolve(SqliteFile.NAME));
        Statement statement = pruner.createStatement()) {
      statement.execute("DELETE FROM tournaments");
    }
    order("direct", ",'action':'chat_off'").expectError("no_such_room");
  }

  @Test
  void entrantsAreSeatedInEachRoundAndToldTheTableAtTheEnd() throws Exception {
    organize("'format':'round_robin'");
    List<Wire> all = List.of(enter("Ann"), enter("Bob"), enter("Cy"), enter("Ann"));
    connect().send(about("start", ",'token':'guess'")).expectError("bad_token");
    order("start", "").expect("{type:tournament,status:playing}");
    for (int round = 1; round <= 3; round++) {
      List<Wire> starters = new ArrayList<>();
      for (Wire wire : all) {
        String joined = "{type:joined,tournament:%s,round:%d,rounds:3}".formatted(code, round);
        if (wire.expect(joined).get("seat").getAsInt() == 1) {
          starters.add(wire);
        }
        wire.expect("{type:state,status:playing,clock:{seconds:180,increment:2}}");
      }
      for (Wire starter : starters) {
        starter.send("{'type':'resign'}");
      }
      for (Wire wire : all) {
        wire.skipTo("over");
      }
    }
    for (Wire wire : all) {
      JsonObject end = wire.expect("{type:tournament,status:over,round:3}");
      assertThat(end.getAsJsonArray("games")).hasSize(6);
      assertThat(end.toString()).contains("Ann (2)");
    }
    assertThat(table()).doesNotContain("offline");
    assertThat(exported("results").lines()).hasSize(7).first().asString().contains("first_points");
    assertThat(exported("table").lines()).hasSize(5);
    connect().send("{'type':'list'}").expect("{rooms:[]}");
    connect().send(about("enter", "")).expectError("not_playing");
  }

  @Test
  void aSeatsTokenLeadsBackIntoTheTournamentAfterARestart() throws Exception {
    start("--store", store.toString());
    organize("'format':'swiss','rounds':1");
    Wire ann = connect().send("{'type':'join','room':'" + code.toLowerCase(Locale.ROOT) + "'}");
    String own = ann.expect("{type:entered,name:'player 1'}").get("token").getAsString();
    order("direct", ",'action':'add_computer','level':1").expect("{status:open}");
    order("start", "").next();
    String room = ann.expect("{type:joined,token:'" + own + "'}").get("room").getAsString();

    start("--store", store.toString());
    ann = connect().send("{'type':'resume','room':'" + room + "','token':'" + own + "'}");
    ann.expect("{type:entered}");
    ann.expect("{type:joined,room:" + room + "}");
    ann.send("{'type':'leave'}").skipTo("error");
    assertThat(connect().send(about("boards", "")).line()).contains(room, "level 1");
    assertThat(ann.send("{'type':'resign'}").skipTo("tournament").toString())
        .contains("over", "{\"rank\":1,\"name\":\"level 1\",\"points\":1");
  }

  @Test
  void computersPlayEachOtherWhileNobodyIsConnected() throws Exception {
    organize("'format':'round_robin','rows':6,'cols':6,'k':4,'rules':['swap2']");
    for (int level = 1; level <= 2; level++) {
      order("direct", ",'action':'add_computer','level':" + level).next();
    }
    order("start", "").expect("{status:playing}");
    await().until(() -> connect().send("{'type':'history'}").line().contains("level 2"));
    await().until(() -> table().contains("status:over"));
  }

  @Test
  void whoDoesNotComeLosesAndKeepsNobodyWaitingAgain() throws Exception {
    start("--grace", "1");
    organize("'format':'round_robin'");
    enter("Gone").close();
    for (int level = 1; level <= 2; level++) {
      order("direct", ",'action':'add_computer','level':" + level).next();
    }
    order("start", "").next();
    await().until(() -> table().contains("status:over"));
    String table = table();
    assertThat(table).containsPattern("name:Gone,points:0,[^}]*absent:away");
    assertThat(table.split("forfeit:true", -1)).hasSize(3);
    assertThat(table.split("room:", -1)).hasSize(3);
  }

  @Test
  void itWaitsWhileMostAreAwayUnlessTheOrganizerGoesOn() throws Exception {
    start("--grace", "1");
    organize("'format':'swiss'");
    for (String name : List.of("Ann", "Bob", "Cy", "Di", "Ed")) {
      enter(name).close();
    }
    Wire follower = connect().send(about("standings", ",'follow':true"));
    order("start", "").next();
    assertThat(follower.readThrough("\"paused\":true")).doesNotContain("\"over\"");
    order("direct", ",'action':'go_on'").expect("{paused:false}");
    order("direct", ",'action':'finish'").next();
    follower.readThrough("\"status\":\"over\"");
  }

  @Test
  void aRegisteredEntrantGetsItsSeatOnAnotherDeviceAndRetires() throws Exception {
    organize("'format':'swiss'");
    Wire first = connect().send("{'type':'register','name':'Ann'}", about("enter", ""));
    String login = "{'type':'login','name':'Ann','key':" + first.next().get("key") + "}";
    Wire bob = enter("Bob");
    order("start", "").next();
    first.skipTo("state");
    Wire second = connect().send(login, about("enter", ""));
    second.skipTo("state");
    first.skipTo("closing");
    second.send(about("retire", ""));
    assertThat(bob.skipTo("tournament").toString())
        .contains("withdrawn", "\"name\":\"Bob\",\"points\":1");
  }

  @Test
  void theRoomsOfARoundThatACrashCutOffAreOpened() throws Exception {
    start("--store", store.toString());
    organize("'format':'swiss'");
    String back =
        about("enter", ",'token':" + connect().send(about("enter", "")).next().get("token"));
    enter("Bob");
    start();
    try (Store stopped = Stores.openSqlite(store, new Stores.Retention(null, 0), Runnable::run)) {
      var round = new TournamentEntry.Paired(List.of(new TournamentEntry.Pairing(0, 1, 7L)), null);
      var entries = List.<TournamentEntry>of(new TournamentEntry.Started(), round);
      assertThat(stopped.tournaments().append(code, 3, entries).join()).isTrue();
    }
    start("--store", store.toString());
    assertThat(connect().send(back).skipTo("joined").get("room").getAsString())
        .isEqualTo(RoomCodes.of(7));
  }

  @Test
  void theOrganizerKeepsOrder() throws Exception {
    organize("'format':'round_robin'");
    Wire ann = enter("Ann");
    Wire bob = enter("Bob");
    order("direct", ",'action':'chat_off'").expect("{chat:false}");
    order("start", "").next();
    ann.skipTo("state");
    bob.skipTo("state");
    assertThat(ann.send("{'type':'chat','text':'hi'}").skipTo("error").toString())
        .contains("turned the chat off");
    order("direct", ",'action':'correct','name':'Ann','round':1,'points':1")
        .expectError("bad_request");
    order("direct", ",'action':'pause'").expect("{paused:true}");
    order("direct", ",'action':'remove','name':'bob'").next();
    assertThat(ann.skipTo("over").toString()).contains("resign");
    await().until(() -> table().contains("name:Ann,points:1"));
    order("direct", ",'action':'correct','name':'Ann','points':0.5").expect("{status:playing}");
    assertThat(table()).contains("name:Ann,points:0.5", "absent:removed");
    order("direct", ",'action':'go_on'").next();
    ann.expect("{type:tournament,status:over}");
  }

  @Test
  void aRatedTournamentIsForRegisteredPlayersAndRatesEachGame() throws Exception {
    organize("'format':'swiss','rated':true");
    Wire ann = connect();
    ann.send(about("enter", "")).expectError("not_registered");
    ann.send("{'type':'register','name':'Ann'}", about("enter", "")).skipTo("entered");
    order("direct", ",'action':'add_computer'").next();
    order("start", "").next();
    ann.skipTo("state");
    ann.send("{'type':'resign'}").skipTo("tournament");
    assertThat(ann.send("{'type':'ratings'}").line()).contains("\"games\":1");
  }
}
