package nmk.server.cli.play;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import nmk.client.Address;
import nmk.client.Guest;
import nmk.client.Organizer;
import nmk.client.SavedSeats;
import nmk.client.Venue;
import nmk.protocol.files.SavedGame;
import nmk.protocol.message.Format;
import nmk.protocol.message.Request;
import nmk.protocol.message.Setup;
import nmk.protocol.message.Table;
import nmk.protocol.message.TimeControl;
import nmk.server.journal.Store;
import nmk.server.journal.TournamentEntry;
import nmk.server.store.Stores;
import nmk.server.support.ServerTestBase;
import nmk.server.support.Wire;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TournamentConsoleTest extends ServerTestBase {
  @TempDir Path dir;

  private Address place() {
    return Address.of(address.getAddress(), address.getPort());
  }

  private SavedSeats seatsOf(String user) {
    return new SavedSeats(dir.resolve(user).resolve("seats"));
  }

  private RunningConsole organize(int seconds) throws IOException {
    Request.Organize wish =
        new Request.Organize(
            Format.ROUND_ROBIN, null, Setup.USUAL, new TimeControl(seconds, 0), false);
    RunningConsole organizer =
        new RunningConsole(console ->
            Organizer.of(console, Venue.remote(place()), seatsOf("organizer"), wish).run());
    organizer.sees("Type start");
    return organizer;
  }

  private static String code(RunningConsole organizer) {
    return organizer.text().substring("Tournament ".length()).split(" ", 2)[0];
  }

  private RunningConsole enter(String name, String code) throws IOException {
    RunningConsole entrant =
        new RunningConsole(console ->
            new Guest(console, seatsOf(name), false, name).visit(place(), code, List::of));
    entrant.sees("You are " + name + " in tournament " + code);
    return entrant;
  }

  private Wire telnet(String name, String code) throws IOException {
    Wire wire = connect().send("name " + name, "join " + code);
    assertThat(wire.readThrough("to start...")).contains("type: resume " + code + " " + code + "-");
    return wire;
  }

  @Test
  void scriptsThatArePipedInAheadPlayEveryRoundAndTheExportHasAllGames() throws Exception {
    try (RunningConsole organizer = organize(60);
        RunningConsole ann = enter("Ann", code(organizer));
        RunningConsole bob = enter("Bob", code(organizer));
        RunningConsole eve = enter("=Eve", code(organizer));
        RunningConsole watcher =
            new RunningConsole(console ->
                new Guest(console, seatsOf("watcher"), true, null)
                    .visit(place(), code(organizer), List::of))) {
      watcher.sees("Entrant 3");
      for (RunningConsole entrant : List.of(ann, bob, eve)) {
        entrant.type("resign\nresign");
      }
      organizer.type("start");
      for (RunningConsole each : List.of(ann, bob, eve, watcher)) {
        assertThat(each.failure()).isEqualTo("none");
        assertThat(each.text())
            .contains("The final table:")
            .doesNotContain("play again", "no game now");
      }
      organizer.sees("Type export");
      organizer.type("correct Ann 1/2\nexport " + dir.resolve("out") + "\nquit");
      assertThat(organizer.failure()).isEqualTo("none");
      assertThat(organizer.text())
          .containsOnlyOnce(" is corrected:")
          .containsPattern("is corrected:\\R  .*Ann.*, 0.5 : 0.5")
          .contains("3 of 3 games");
    }
    assertThat(dir.resolve("out/results.csv")).content(UTF_8).contains("\"'=Eve\"", "0.5,0.5");
    try (Stream<Path> files = Files.list(dir.resolve("out"))) {
      assertThat(files.filter(file -> file.toString().endsWith(".json")))
          .hasSize(3)
          .allSatisfy(file -> assertThat(SavedGame.read(file).result()).isNotNull());
    }
    assertThat(dir.resolve("Ann/seats")).isEmptyDirectory();
    assertThat(dir.resolve("organizer/seats")).isEmptyDirectory();
  }

  @Test
  void aPlaceOutlivesCtrlCAndARestartOfTheServer() throws Exception {
    String store = dir.resolve("store").toString();
    start("--store", store);
    try (RunningConsole organizer = organize(60)) {
      String code = code(organizer);
      RunningConsole first = enter("Ann", code);
      first.close();
      assertThat(first.text()).contains("Your place is kept", "join " + place() + " " + code);
      organizer.sees("Ann is not connected.");
      organizer.type("table");
      organizer.sees("Ann (not connected)");
      try (RunningConsole ann = enter("Ann", code)) {
        organizer.sees("Ann is connected again.");
        organizer.type("computer 1\nstart");
        ann.sees("This is round 1 of 1.");
        ann.sees("Ann input : ");
        start("--store", store, "--port", "" + address.getPort());
        ann.sees("Connected again.");
        ann.type("resign");
        assertThat(ann.failure()).isEqualTo("none");
        organizer.sees("The tournament is over. level 1 wins!");
        assertThat(organizer.text()).doesNotContain("Ann (2)");
      }
    }
  }

  @Test
  void aRetirementOutlivesAReconnectionButNotJoiningAgain() throws Exception {
    String store = dir.resolve("store").toString();
    start("--store", store);
    try (RunningConsole organizer = organize(60)) {
      String code = code(organizer);
      String standings = "{'type':'standings','tournament':'" + code + "'}";
      try (RunningConsole ann = enter("Ann", code)) {
        // A pipe is not read between games, so the retirement is put into the store.
        String port = "" + address.getPort();
        start();
        try (Store stopped =
            Stores.openSqlite(Path.of(store), new Stores.Retention(null, 0), Runnable::run)) {
          TournamentEntry retired = new TournamentEntry.Marked(0, Table.Absence.WITHDRAWN);
          assertThat(stopped.tournaments().append(code, 2, List.of(retired)).join()).isTrue();
        }
        start("--store", store, "--port", port);
        ann.sees("Connected again.");
        connect().send(standings).expect("{players:[]}");
      }
      try (RunningConsole _ = enter("Ann", code)) {
        assertThat(connect().send(standings).line()).contains("Ann");
      }
    }
  }

  @Test
  void whoeverLetsTheTimeRunOutTwiceIsToldHowToComeBack() throws Exception {
    try (RunningConsole organizer = organize(3)) {
      Wire ann = telnet("Ann", code(organizer));
      organizer.type("computer 1\ncomputer 2\ncomputer 1.5\nstart");
      assertThat(ann.readThrough("Ann is out of time.")).doesNotContain("away");
      ann.readThrough("Ann (you)");
      organizer.type("pause");
      assertThat(ann.readThrough("type back."))
          .contains("Ann is out of time.", "you count as away");
      ann.send("back").readThrough("You will be paired in the next round.");
      organizer.sees("Ann is back.");
      ann.send("retire").readThrough("You have retired.");
      organizer.type("remove Ann");
      ann.readThrough("The organizer has removed you");
      assertThat(ann.send("leave", "list").readThrough("public rooms"))
          .contains("Thanks for playing");
    }
  }

  @Test
  void aMutedEntrantIsNotHeard() throws Exception {
    try (RunningConsole organizer = organize(60)) {
      Wire ann = telnet("Ann", code(organizer));
      Wire bob = telnet("Bob", code(organizer));
      ann.send("mute BOB").readThrough("unmute BOB");
      organizer.type("start");
      bob.readThrough("Bob (you)");
      bob.send("chat rude").readThrough("<Bob> rude");
      assertThat(ann.send("unmute bob").readThrough("says again")).doesNotContain("rude");
      bob.send("chat sorry");
      ann.readThrough("<Bob> sorry");
      bob.send("quit");
      assertThat(ann.readThrough("is over. Ann wins!")).contains("Bob (withdrawn)");
    }
  }

  @Test
  void aWrongOrderIsExplained() throws Exception {
    try (RunningConsole organizer = organize(60)) {
      organizer.type("start\ncorrect Ann\ncomputer 9\nremove Zoe\nquit");
      assertThat(organizer.failure()).isEqualTo("none");
      assertThat(organizer.text())
          .containsSubsequence(
              "at least two entrants",
              "type correct NAME POINTS",
              "level must be from 1 to 5",
              "No entrant is called \"Zoe\"",
              "To come back:");
    }
    assertThat(dir.resolve("organizer/seats")).isNotEmptyDirectory();
  }
}
