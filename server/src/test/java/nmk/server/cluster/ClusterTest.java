package nmk.server.cluster;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.google.gson.JsonObject;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import nmk.server.ai.arena.Match;
import nmk.server.cli.serve.Server;
import nmk.server.net.socket.Transport;
import nmk.server.support.Cable;
import nmk.server.support.Certificates;
import nmk.server.support.ServerTestBase;
import nmk.server.support.TestDatabase;
import nmk.server.support.Wire;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Two servers on one database. What {@code connect} reaches is the first, which has a cable. */
@Tag("system")
class ClusterTest extends ServerTestBase {
  private final TestDatabase database = new TestDatabase();
  private Cable cable;
  private Server second;
  private InetSocketAddress secondAddress;

  @BeforeEach
  @Override
  protected void startServer() throws Exception {
    cable = new Cable(database);
    startBoth();
  }

  private void startBoth(String... options) throws Exception {
    if (second != null) {
      second.close();
    }
    second = new Server(Transport.PORTABLE);
    secondAddress =
        launch(
            second,
            Stream.concat(Stream.of("--store", database.url), Stream.of(options))
                .toArray(String[]::new));
    // Last, so that it knows of the other from its first beat.
    start(
        Stream.concat(Stream.of("--store", cable.url), Stream.of(options)).toArray(String[]::new));
  }

  @AfterEach
  @Override
  protected void stopServer() throws IOException {
    super.stopServer();
    second.close();
    cable.close();
  }

  private Wire connectToSecond() throws IOException {
    Wire wire = dial(secondAddress);
    wire.expect("{type:welcome}");
    return wire;
  }

  /** Seat 1 is on the room's owner, and seat 2 is relayed. */
  private Match acrossServers() throws IOException {
    return match("", connectToSecond());
  }

  private static String resume(Match match) {
    return "{'type':'resume','room':'%s','token':'%s'}"
        .formatted(match.room(), match.secondToken());
  }

  @Test
  void aRatedTournamentIsPlayedAcrossTwoServersAndOutlivesOne() throws Exception {
    var organized =
        connect().send("{'type':'organize','format':'round_robin','rated':true}").next();
    String about = "'tournament':" + organized.get("tournament");
    List<Wire> all = List.of(connect(), connect(), connectToSecond(), connectToSecond());
    List<String> comingBack = new ArrayList<>();
    for (Wire wire : all) {
      wire.send("{'type':'register','name':'P" + (2 + comingBack.size()) + "'}");
      var token = wire.send("{'type':'enter'," + about + "}").skipTo("entered").get("token");
      comingBack.add("{'type':'enter'," + about + ",'token':" + token + "}");
    }
    assertThat(connect().send("{'type':'standings'," + about + "}").line())
        .contains("P5")
        .doesNotContain("offline");
    connectToSecond().send("{'type':'start'," + about + ",'token':" + organized.get("token") + "}");
    resignARound(all);
    String direct = "{'type':'direct'," + about + ",'token':" + organized.get("token");
    await()
        .until(() ->
            connect().send("{'type':'standings'," + about + "}").line().contains("\"round\":2"));
    connect().send(direct + ",'action':'pause'}").expect("{paused:true}");
    resignARound(all);

    second.close();
    second = new Server(Transport.PORTABLE);
    connect().send(direct + ",'action':'go_on'}").expect("{paused:false}");
    all = List.of(all.get(0), all.get(1), connect(), connect());
    all.get(2).send(comingBack.get(2));
    all.get(3).send(comingBack.get(3));
    resignARound(all);
    for (Wire wire : all) {
      assertThat(wire.skipTo("tournament").getAsJsonArray("games")).hasSize(6);
    }
    assertThat(connect().send("{'type':'ratings'}").line().split("\"games\":3", -1)).hasSize(5);
  }

  private static void resignARound(List<Wire> entrants) throws IOException {
    List<Wire> starters = new ArrayList<>();
    for (Wire wire : entrants) {
      if (wire.skipTo("joined").get("seat").getAsInt() == 1) {
        starters.add(wire);
      }
    }
    for (Wire starter : starters) {
      starter.send("{'type':'resign'}");
    }
    for (Wire wire : entrants) {
      wire.skipTo("over");
    }
  }

  private static String rooms(Wire wire) throws IOException {
    return wire.send("{'type':'list'}").skipTo("rooms").get("rooms").toString();
  }

  @Test
  void bothAreKnownByOneNameAndShowOneList() throws IOException {
    assertThat(dial().next()).isEqualTo(dial(secondAddress).next());
    Wire creator = connect();
    String older = create(creator, "'opponent':'human'");
    String newer = create(connectToSecond(), "'opponent':'human'");
    String hidden = create(connect(), "'opponent':'human','private':true");
    assertThat(rooms(connectToSecond()))
        .containsSubsequence(older, newer)
        .doesNotContain(hidden)
        .isEqualTo(rooms(connect()));
    creator.close();
    Wire onlooker = connectToSecond();
    await().until(() -> !rooms(onlooker).contains(older));
  }

  @Test
  void aRelayedPlayerPlaysChatsAndLeavesForARoomOfTheirOwnServer() throws IOException {
    Match match = acrossServers();
    match.play(match.one(), "00 11");
    match
        .two()
        .send(
            "{'type':'chat','text':'Ω','id':'\\u007f'}",
            "{'type':'ping'}",
            "{'type':'create'}",
            "{'type':'record'}");
    match.two().expect("{type:said,text:Ω,id:'\177'}");
    match.two().expect("{type:pong}");
    match.two().expectError("already_in_room");
    assertThat(match.two().expect("{type:recorded}").getAsJsonArray("moves")).hasSize(2);
    match.two().send("{'type':'leave'}", "{'type':'sync'}", "{'type':'create'}");
    match.two().expect("{type:over,winner:1}");
    match.two().expect("{type:left,seat:2}");
    match.two().expectError("not_in_room");
    match.two().expect("{type:joined,seat:1}");
    assertThat(connectToSecond().send("{'type':'history'}").line()).contains(match.room());
  }

  @Test
  void aRelayedSpectatorIsFreeAgainWhenTheRoomCloses() throws IOException {
    Wire creator = connect();
    String room = create(creator, "'opponent':'self'");
    Wire watcher =
        connectToSecond().send("{'type':'watch','room':'" + room.toLowerCase(Locale.ROOT) + "'}");
    watcher.skipTo("state");
    creator.send("{'type':'leave'}");
    watcher.skipTo("left");
    watcher.expect("{type:left,seat:0}");
    watcher.send("{'type':'watch','room':'" + room + "'}").expectError("no_such_room");
  }

  @Test
  void aSeatFollowsItsTokenFromServerToServer() throws IOException {
    Match match = acrossServers();
    Wire direct = connect().send(resume(match));
    direct.expect("{type:joined,seat:2}");
    match.two().expect("{type:closing,reason:replaced}");
    assertThat(match.two().line()).isNull();
    Wire relayed = connectToSecond().send(resume(match));
    relayed.expect("{type:joined,seat:2}");
    relayed.close();
    match.one().expect("{type:presence,seat:2,connected:false}");
  }

  @Test
  void twoWhoAskForAnySeatAtOnceOnDifferentServersMeet() throws IOException {
    for (int round = 0; round < 10; round++) {
      List<Wire> pair = List.of(connectToSecond(), connect());
      for (Wire wire : pair) {
        wire.send("{'type':'join'}");
      }
      assertThat(pair.get(0).next().get("room"))
          .isNotNull()
          .isEqualTo(pair.get(1).next().get("room"));
    }
    String room = create(connectToSecond(), "'opponent':'human'");
    connect().send("{'type':'join'}").expect("{type:joined,seat:2,room:" + room + "}");
  }

  @Test
  void aRelayedScriptGetsTheComputersReplyAfterItsHalfClose() throws IOException {
    JsonObject seat = connect().send("{'type':'create'}").next();
    String resume =
        "{'type':'resume','room':%s,'token':%s}".formatted(seat.get("room"), seat.get("token"));
    assertThat(connectToSecond().send(resume).move(1, 1).rest()).contains("\"ply\":2");
  }

  @Test
  void telnetIsRelayedTooAndCanTurnToTextMidGame() throws IOException {
    String room = create(connect(), "'opponent':'human'");
    dial(secondAddress).send("join " + room).readThrough("resume " + room);
    acrossServers().two().send("json off").readThrough("A   B   C");
  }

  @Test
  void guessesAreLimitedAsOnOneServer() throws IOException {
    String room = create(connect(), "'private':true");
    Wire guesser = connectToSecond();
    String wrongToken = "{'type':'resume','room':'" + room + "','token':'0'}";
    guesser.send(wrongToken).expectError("bad_token");
    guesser.send("{'type':'join','room':'\\u0000'}").expectError("no_such_room");
    await()
        .pollInterval(Duration.ofMillis(1))
        .until(() -> guesser.send("{'type':'join','room':'NONE'}").line().contains("rate_limited"));
    await()
        .pollInterval(Duration.ofMillis(1))
        .until(() -> guesser.send(wrongToken).line().contains("rate_limited"));
    guesser.send("{'type':'relay','key':'0','from':'192.0.2.1'}").expectError("not_allowed");
  }

  @Test
  void relayedClientsCountUnderTheirOwnAddresses() throws Exception {
    startBoth("--max-address-connections", "2");
    String room = create(connect(), "'opponent':'self'");
    for (int client = 2; client < 6; client++) {
      Wire watcher = dial(secondAddress, InetAddress.getByName("127.0.0." + client));
      watcher.send("{'type':'watch','room':'" + room + "'}").skipTo("joined");
    }
  }

  @Test
  void whenTheOwnerStopsTheOtherTakesOver() throws Exception {
    Match match = acrossServers();
    match.play(match.one(), "00");
    start();
    match.both("{type:closing,reason:shutdown}");
    Wire back = connectToSecond().send(resume(match));
    back.expect("{type:joined,seat:2}");
    back.expect("{type:state,ply:1}");
    back.move(1, 1).expect("{type:moved,ply:2}");
  }

  @Test
  void whileTheDatabaseIsAwayMovesAreRefusedAndThenPlayGoesOn() throws IOException {
    Match match = acrossServers();
    Wire idle = connect();
    match.play(match.one(), "00");
    cable.unplug();
    match.two().move(1, 1).expectError("unavailable");
    for (String request :
        List.of("{'type':'create'}", "{'type':'list'}", "{'type':'join','room':'NONE'}")) {
      idle.send(request).expectError("unavailable");
    }
    cable.plugIn();
    match.play(match.two(), "11 22");
  }

  @Test
  void afterACommitOfUnknownOutcomeTheRoomReloadsAndNobodyIsToldALie() throws IOException {
    Match match = acrossServers();
    Match bystanders = match();
    cable.loseTheAnswerToTheCommitOf("moved {");
    match.one().move(0, 0);
    match.both("{type:closing,reason:shutdown}");
    Wire back = connect().send(resume(match));
    back.expect("{type:joined,seat:2}");
    back.expect("{type:state,ply:1}");
    back.move(1, 1).expect("{type:moved,ply:2}");
    bystanders.play(bystanders.one(), "00");
  }

  @Test
  void aServerThatAloneHasLostTheDatabaseSendsItsPlayersToTheOthers() throws IOException {
    Match match = acrossServers();
    match.play(match.one(), "00");
    cable.unplug();
    match.one().skipTo("closing");
    match.two().skipTo("closing");
    connectToSecond().send(resume(match)).expect("{type:joined,seat:2}");
  }

  @Test
  void aRelayShowsTheHeaderAndSpeaksTheTlsThatTheOwnerWants(@TempDir Path folder) throws Exception {
    Certificates certificates = new Certificates(folder);
    String[] tls =
        certificates.options(Certificates.current().addSanDnsName("balancer.example.org"));
    start(
        Stream.concat(Stream.of("--store", cable.url, "--proxy-protocol"), Stream.of(tls))
            .toArray(String[]::new));
    Wire plain = dial().write("PROXY UNKNOWN\r\n".getBytes(UTF_8));
    Wire creator =
        new Wire(
            certificates
                .trusting()
                .getSocketFactory()
                .createSocket(plain.socket, "127.0.0.1", address.getPort(), true));
    creator.expect("{type:welcome}");
    String room = create(creator, "'opponent':'human'");
    connectToSecond().send("{'type':'join','room':'" + room + "'}").expect("{type:joined,seat:2}");
    creator.expect("{type:state,status:playing}");
  }
}
