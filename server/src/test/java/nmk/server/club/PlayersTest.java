package nmk.server.club;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.stream.Stream;
import nmk.server.cli.serve.OperatorKey;
import nmk.server.support.ServerTestBase;
import nmk.server.support.Wire;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PlayersTest extends ServerTestBase {
  @TempDir Path store;

  private static String register(Wire wire, String name) throws Exception {
    return wire.send("{'type':'register','name':'" + name + "'}")
        .expect("{type:registered,name:'" + name + "'}")
        .get("key")
        .getAsString();
  }

  private Wire login(String name, String key) throws Exception {
    return connect().send("{'type':'login','name':'" + name + "','key':'" + key + "'}");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"bill", "BILL", "BiII", "Bi11", "\u0412ill", "B i l l", "Player 2", "c0mputer"})
  void aNameThatLooksLikeAnotherIsTaken(String rival) throws Exception {
    register(connect(), "Bill");
    connect().send("{'type':'register','name':'" + rival + "'}").expectError("name_taken");
  }

  @Test
  void aGuestIsToldApartFromThePlayerWhoseNameItTakes() throws Exception {
    Wire ann = connect();
    register(ann, "Ann");
    String room = create(connect(), "'opponent':'human','name':'\u0410nn'");
    JsonObject state =
        ann.send("{'type':'join','room':'" + room + "','name':'Eve'}").skipTo("state");
    assertThat(state.get("players").toString())
        .containsSubsequence("nn (guest)", "\"Ann\"", "\"registered\":true")
        .containsOnlyOnce("registered");
  }

  @Test
  void aKeyOutlivesARestartIsNotInTheStoreAndMovesByACodeOnce() throws Exception {
    start("--store", store.toString());
    String key = register(connect(), "Ann");
    start("--store", store.toString());
    login("Ann", "0" + key).expectError("bad_token");
    Wire ann = login("Ann", key);
    ann.expect("{type:logged_in,name:Ann}");
    String code = ann.send("{'type':'share'}").expect("{type:shared}").get("code").getAsString();
    String claim = "{'type':'claim','code':'" + code.toLowerCase(Locale.ROOT) + "'}";
    String second = connect().send(claim).expect("{name:Ann}").get("key").getAsString();
    connect().send(claim).expectError("bad_token");
    login("Ann", second).expect("{type:logged_in}");
    login("Ann", key).expect("{type:logged_in}");
    login("Ann", code).expectError("bad_token");
    try (Stream<Path> files = Files.list(store)) {
      for (Path file : files.toList()) {
        assertThat(new String(Files.readAllBytes(file), UTF_8)).doesNotContain(key, second, code);
      }
    }
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void aRatedGameChangesBothRatingsAndAllowsNoHelp(boolean onDisk) throws Exception {
    start("--store", onDisk ? store.toString() : "memory");
    Wire ann = connect();
    Wire bob = connect();
    ann.send("{'type':'create','rated':true}").expectError("not_registered");
    register(ann, "Ann");
    String join = "{'type':'join','room':'" + create(ann, "'opponent':'human','rated':true") + "'}";
    bob.send(join).expectError("not_registered");
    register(bob, "Bob");
    bob.send(join).skipTo("state");
    ann.expect("{type:state,rated:true}");
    ann.move(0, 0).expect("{type:moved}");
    ann.send("{'type':'undo'}").expectError("not_allowed");
    bob.send("{'type':'resign'}").skipTo("over");
    connect()
        .send("{'type':'ratings','rows':3,'cols':3,'k':3}")
        .expect(
            "{kind:'3-3-3',players:[{name:Ann,rating:1662.31,deviation:290.32,games:1},"
                + "{name:Bob,rating:1337.69,deviation:290.32,games:1}]}");
    connect().send("{'type':'ratings','rows':4,'cols':4,'k':3}").expect("{players:[]}");
    assertThat(connect().send("{'type':'profile','name':'ann'}").expect("{name:Ann}").toString())
        .contains("\"level\":3.4", "\"points\":1,\"rating\":1662.31");
  }

  @Test
  void aLossToAWeakLevelCostsMoreThanOneToAStrongLevel() throws Exception {
    for (int level : new int[] {1, 5}) {
      Wire wire = connect();
      register(wire, "To" + level);
      create(wire, "'rated':true,'level':" + level);
      wire.send("{'type':'hint'}").expectError("not_allowed");
      wire.send("{'type':'resign'}").expect("{type:over}");
    }
    assertThat(connect().send("{'type':'ratings'}").line())
        .containsPattern("To5.,.rating.:149\\d.*To1.,.rating.:8\\d\\d");
  }

  @Test
  void theOperatorRenamesReplacesTheKeyAndRemoves() throws Exception {
    start("--store", store.toString());
    Wire wire = connect();
    String key = register(wire, "Rude");
    String room = create(wire, "'rated':true");
    wire.send("{'type':'resign'}", "{'type':'leave'}").skipTo("left");
    connect()
        .send("{'type':'administer','key':'guess','action':'remove','name':'Rude'}")
        .expectError("not_allowed");

    String order = "{'type':'administer','key':'" + OperatorKey.readOrMake() + "',";
    String record = "{'type':'record','room':'" + room + "'}";
    Wire operator = connect();
    operator.send(order + "'action':'rename','name':'Rude','to':'Kind'}").expect("{type:done}");
    login("Rude", key).expect("{name:Kind}");
    assertThat(operator.send(record).line()).contains("Kind").doesNotContain("Rude");

    JsonObject shared = operator.send(order + "'action':'replace_key','name':'Kind'}").next();
    login("Kind", key).expectError("bad_token");
    wire.send("{'type':'share'}").expectError("not_allowed");
    connect().send("{'type':'claim','code':" + shared.get("code") + "}").expect("{name:Kind}");

    operator.send(order + "'action':'remove','name':'Kind'}").expect("{type:done}");
    operator.send("{'type':'ratings'}").expect("{players:[]}");
    assertThat(operator.send("{'type':'history'}").line())
        .contains("removed")
        .doesNotContain("Kind");
    wire.send("{'type':'create','rated':true}").expectError("not_registered");
    register(connect(), "Kind");
  }

  @Test
  void aClassCanRegisterFromOneAddressButNotAFlood() throws Exception {
    Wire wire = connect();
    for (int pupil = 0; pupil < 100; pupil++) {
      register(wire, "Pupil " + (2000 + pupil));
    }
    wire.send("{'type':'register','name':'More'}").expectError("rate_limited");
  }
}
