package nmk.server.windows;

import static nmk.server.support.Programs.ROOT;
import static nmk.server.support.Programs.run;
import static nmk.server.windows.Wine.CMD;
import static nmk.server.windows.Wine.NEWER_CMD;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.stream.Stream;
import nmk.server.support.Launched;
import nmk.server.support.Wire;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The jar and {@code nmk.cmd} of a release, on a Windows JDK under Wine. */
@Tag("system")
class WindowsTest {
  private static final String SHOW_PROPERTIES = "NMK_JAVA_OPTS=-XshowSettings:properties";

  @TempDir static Path folder;
  private static Path release;
  private static String script;
  private static String jar;

  @BeforeAll
  static void install() throws Exception {
    release = folder.resolve("my games (x86)");
    Wine.install(release);
    script = Wine.path(release.resolve("nmk.cmd"));
    jar = Wine.path(release.resolve("lib/nmk.jar"));
    // The first launch makes the class-data archive, which on a busy machine outlasts a test's
    // wait.
    String first = Wine.line(List.of(), CMD, "/c", "call", script, "-V");
    assertThat(run(folder, "sh", "-c", first)).contains("nmk " + System.getProperty("nmk.version"));
  }

  @Test
  void theLauncherPlaysTheComputer() throws Exception {
    try (Launched game = nmk("--board 1-3-2")) {
      game.type("B1");
      game.expect("computer plays");
      game.type("A1");
      game.type("C1");
      game.expect("Player 1 wins");
      game.type("no");
      assertThat(game.exitStatus()).isZero();
      assertThat(game.output()).doesNotContain("Can't recognize");
    }
  }

  @Test
  void pbrainWritesNothingButItsAnswers() throws Exception {
    String bat = Wine.path(release.resolve("pbrain-nmk.bat"));
    try (Launched brain = Wine.launch(folder, Wine.line(List.of(), CMD, "/c", "call", bat))) {
      brain.type("START 15");
      brain.expect("OK");
      brain.type("END");
      assertThat(brain.exitStatus()).isZero();
      assertThat(brain.output()).doesNotContain("JDK_JAVA_OPTIONS", "ERROR");
    }
  }

  @Test
  void aHostPassesOverAPortInUseAndAGuestJoins() throws Exception {
    try (ServerSocket taken = new ServerSocket(0, 1, InetAddress.getLoopbackAddress());
        Launched host = nmk("host --board 1-3-2 --bind 127.0.0.1 --port " + taken.getLocalPort())) {
      MatchResult invitation = host.expect("join 127.0.0.1:(\\d+) \\w+(?=\\s)");
      assertThat(Integer.parseInt(invitation.group(1))).isGreaterThan(taken.getLocalPort());
      try (Launched guest = nmk(invitation.group())) {
        move(host, "B1");
        move(guest, "A1");
        move(host, "C1");
        guest.expect("wins with 2 symbols");
        guest.type("no");
        assertThat(guest.exitStatus()).isZero();
      }
    }
  }

  @Test
  void aGameOutlastsAServerThatIsKilled() throws Exception {
    String[] serve = {Wine.JAVA, "-jar", jar};
    String options =
        "serve --bind 127.0.0.1 --port 0 --store " + Wine.path(folder.resolve("store"));
    JsonObject seat;
    try (Launched server = start(List.of(), options, serve);
        Wire wire = connectTo(server)) {
      seat = wire.send("{'type':'create'}").skipTo("joined");
      wire.move(1, 1).skipTo("moved");
      wire.expect("{type:moved,ply:2}");
    }
    try (Launched server = start(List.of(), options, serve);
        Wire wire = connectTo(server)) {
      wire.send(
          "{'type':'resume','room':%s,'token':%s}".formatted(seat.get("room"), seat.get("token")));
      assertThat(wire.skipTo("state").get("ply").getAsInt()).isEqualTo(2);
    }
  }

  @Test
  void aFileGetsAccentsInUtf8() throws Exception {
    assertThat(endOf(nmk("--board é€"), 2)).contains("found \"é€\"");
  }

  @Test
  void aConsoleShowsEvenWhatItsCodePageLacks() throws Exception {
    Path inner = folder.resolve("in a console");
    Files.writeString(inner, Wine.line(List.of(), Wine.JAVA, "-jar", jar, "--board", "é€"));
    Launched console = Wine.launch(folder, "exec script -qec \"sh '" + inner + "'\" /dev/null");
    assertThat(endOf(console, 2)).contains("found \"é€\"");
  }

  @Test
  void theProgramIsToldWhatToTypeInCmd() throws Exception {
    assertThat(endOf(start(List.of(SHOW_PROPERTIES), "-V", CMD, "/c", "call", script), 0))
        .contains("nmk.command = \"" + Wine.path(release) + "\\nmk\"\r\n");
    List<String> onThePath = List.of(SHOW_PROPERTIES, "WINEPATH=" + Wine.path(release));
    assertThat(endOf(start(onThePath, "-V", CMD, "/c", "nmk.cmd"), 0))
        .contains("nmk.command = nmk\r\n");
    String inItsFolder =
        "cd '" + release + "'\n" + Wine.line(List.of(SHOW_PROPERTIES), CMD, "/c", "nmk.cmd", "-V");
    assertThat(endOf(Wine.launch(folder, inItsFolder), 0)).contains("nmk.command = .\\nmk\r\n");
  }

  @Test
  void anArgumentFromPowerShellKeepsItsAmpersand() throws Exception {
    String line = "--name \"A & B\" --board x?a=1&b=2!";
    assertThat(endOf(startedBy(line, "--name", "A & B", "--board", "x?a=1&b=2!"), 2))
        .contains("nmk.jar --name A & B --board x?a=1&b=2!\r\n")
        .contains("nmk.command = & '" + Wine.path(release) + "\\nmk'\r\n")
        .doesNotContain("Can't recognize");
  }

  @Test
  void anAmpersandThatStandsAloneStillStartsTheNextCommand() throws Exception {
    assertThat(endOf(startedBy("-V 2>&1 & echo next", "-V", "&", "echo", "next"), 0))
        .contains("nmk.jar -V\r\n")
        .endsWith("next\r\n");
  }

  @Test
  void anUnfitJavaIsNamedWithTheCure() throws Exception {
    Path real = Files.createDirectories(folder.resolve("real/lib")).getParent();
    Files.createFile(real.resolve("lib/nmk.jar"));
    String unchanged = Wine.path(Files.copy(ROOT.resolve("nmk.cmd"), real.resolve("nmk.cmd")));
    assertThat(endOf(start(List.of(), "-V", CMD, "/c", "call", unchanged), 1))
        .contains("this Java is too old. Install a JDK, version 25 or later");
    assertThat(endOf(start(List.of("JAVA_HOME=C:\\none"), "-V", CMD, "/c", "call", unchanged), 1))
        .contains("Java was not found. Install a JDK, version 25 or later");
  }

  /** Windows keeps the line that started cmd in a variable. Wine does not, so it is set here. */
  private static Launched startedBy(String line, String... arguments) throws IOException {
    String whole =
        "CMDCMDLINE=C:\\WINDOWS\\system32\\cmd.exe /c \"\"" + script + "\" " + line + "\"";
    String[] program =
        Stream.concat(Stream.of(NEWER_CMD, "/c", "call", script), Stream.of(arguments))
            .toArray(String[]::new);
    return Wine.launch(folder, Wine.line(List.of(SHOW_PROPERTIES, whole), program));
  }

  private static Launched nmk(String arguments) throws IOException {
    return start(List.of("WINEPATH=" + Wine.path(release)), arguments, CMD, "/c", "nmk.cmd");
  }

  private static Launched start(List<String> settings, String arguments, String... program)
      throws IOException {
    String[] words =
        Stream.concat(Stream.of(program), Stream.of(arguments.split(" "))).toArray(String[]::new);
    return Wine.launch(folder, Wine.line(settings, words));
  }

  private static String endOf(Launched program, int status) throws Exception {
    try (program) {
      assertThat(program.exitStatus()).as(program.output()).isEqualTo(status);
      return program.output();
    }
  }

  private static Wire connectTo(Launched server) throws IOException {
    int port = Integer.parseInt(server.expect("Listening on 127.0.0.1:(\\d+)\\s").group(1));
    return new Wire(new InetSocketAddress(InetAddress.getLoopbackAddress(), port));
  }

  private static void move(Launched player, String cell) throws IOException {
    player.expect("input : ");
    player.type(cell);
  }
}
