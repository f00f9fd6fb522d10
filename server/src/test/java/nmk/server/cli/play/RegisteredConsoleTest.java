package nmk.server.cli.play;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.stream.Stream;
import nmk.client.Address;
import nmk.client.Registrar;
import nmk.client.SavedSeats;
import nmk.client.Venue;
import nmk.client.Visit;
import nmk.protocol.message.Request;
import nmk.protocol.message.Settings;
import nmk.protocol.message.Setup;
import nmk.server.cli.serve.OperatorKey;
import nmk.server.support.Ports;
import nmk.server.support.ServerTestBase;
import nmk.server.support.Wire;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RegisteredConsoleTest extends ServerTestBase {
  @TempDir Path dir;

  private Address place() {
    return Address.of(address.getAddress(), address.getPort());
  }

  private SavedSeats seatsOf(String user) {
    return new SavedSeats(dir.resolve(user).resolve("seats"));
  }

  /** Returns what was printed, and then the sentence that it failed with. */
  private String run(String user, ClubOptions.Errand errand) throws IOException {
    try (RunningConsole running =
        new RunningConsole(console -> {
          try (Registrar registrar = new Registrar(console, place(), seatsOf(user).keys())) {
            errand.run(registrar);
          }
        })) {
      String failure = running.failure();
      return running.text() + failure;
    }
  }

  private String register(String user, String name) throws IOException {
    return run(user, registrar -> registrar.register(new Request.Register(name)));
  }

  private void administer(Request.Administer.Deed deed, String name, @Nullable String to)
      throws IOException {
    Request.Administer order = new Request.Administer(OperatorKey.readOrMake(), deed, name, to);
    assertThat(run("operator", registrar -> registrar.administer(order))).endsWith("none");
  }

  private RunningConsole play(String user, boolean rated, @Nullable String name)
      throws IOException {
    Request create = new Request.Create(Setup.USUAL, Settings.DEFAULT.ratedIf(rated), name, null);
    return new RunningConsole(
        console -> new Visit(console, Venue.remote(place()), seatsOf(user), create).run());
  }

  @Test
  void aRatedGameRegistersItsNameAndTellsTheNewRating() throws Exception {
    try (RunningConsole nameless = play("ann", true, null)) {
      assertThat(nameless.failure()).contains("Add --name NAME");
    }
    try (RunningConsole ann = play("ann", true, "Ann")) {
      ann.type("resign\nno");
      assertThat(ann.failure()).isEqualTo("none");
      assertThat(ann.text())
          .containsSubsequence(
              "registered as Ann",
              "Your rating for 3-3-3 is now 1325 ± 248. Level 2.6 suits you.",
              "play again");
    }
    assertThat(run("bob", registrar -> registrar.tellLeaders(Setup.USUAL)))
        .contains("1325 ± 248    1  Ann");
    assertThat(run("bob", registrar -> registrar.tellProfile("ann")))
        .contains("lost, then rated 1325");
    try (Stream<Path> keys = Files.list(dir.resolve("ann/players"))) {
      assertThat(Files.getPosixFilePermissions(keys.findAny().orElseThrow()))
          .isEqualTo(PosixFilePermissions.fromString("rw-------"));
    }
  }

  @Test
  void aSharedCodeGivesTheNameOnceAndNeverReplacesAKeyThatWorks() throws Exception {
    register("ann", "Ann");
    String code = run("ann", Registrar::share).split(" ", 4)[2];
    assertThat(register("ann", "Bob")).contains("a second name would replace your key");
    assertThat(run("laptop", registrar -> registrar.claim(code))).contains("registered as Ann");
    assertThat(run("eve", registrar -> registrar.claim(code)))
        .contains("mistyped, used or too old");
    try (RunningConsole laptop = play("laptop", false, "Annie")) {
      laptop.sees("You are registered here, so you are Ann.");
    }
  }

  @Test
  void aRenamedPlayerIsToldAndARemovedOnePlaysAsAGuest() throws Exception {
    register("ann", "Ann");
    administer(Request.Administer.Deed.RENAME, "Ann", "Anna");
    try (RunningConsole ann = play("ann", false, null)) {
      ann.sees("has changed your name to Anna");
    }
    administer(Request.Administer.Deed.REMOVE, "Anna", null);
    try (RunningConsole ann = play("ann", false, null)) {
      ann.sees("player 1 input : ");
      assertThat(ann.text()).contains("no longer knows your key for Anna");
    }
    assertThat(register("ann", "Zoe")).contains("registered as Zoe");
  }

  @Test
  void theSameIdentityAtAnotherAddressGetsTheKeyOnlyOnceThatIsConfirmed() throws Exception {
    String store = dir.resolve("store").toString();
    String otherPort = "" + Ports.free().getPort();
    start("--store", store);
    register("ann", "Ann");
    start("--store", store, "--port", otherPort);
    try (RunningConsole ann = play("ann", false, null)) {
      ann.sees("player 1 input : ");
      assertThat(ann.text()).contains("register Ann --server " + place());
    }
    assertThat(register("ann", "Ann")).contains("already");
    try (RunningConsole ann = play("ann", false, null)) {
      ann.sees("Ann input : ");
      start("--store", store, "--port", otherPort);
      ann.sees("Connected again.");
    }
  }

  @Test
  void telnetRegistersLogsInAndPlaysForARating() throws Exception {
    Wire first = connect().send("register Ann Lee");
    String login = first.readThrough("type: login").split("type: ", 2)[1].strip();
    Wire second =
        connect()
            .send("login Ann", login, "play rated", "resign", "no", "ratings", "ratings Ann Lee");
    assertThat(second.readThrough("then rated"))
        .containsSubsequence(
            "type login NAME KEY",
            "logged in as Ann Lee",
            "This game is rated.",
            "suits you",
            "Ratings for 3-3-3");
  }
}
