package nmk.server;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static nmk.server.support.Programs.JAVA;
import static nmk.server.support.Programs.ROOT;
import static nmk.server.support.Programs.run;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import nmk.server.cli.Main;
import nmk.server.support.BotPage;
import nmk.server.support.Launched;
import nmk.server.support.ServerTestBase;
import nmk.server.support.Wire;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** What {@code ./mvnw package} made, and a clone of the last commit, away from the checkout. */
@Tag("system")
class ReleaseTest extends ServerTestBase {
  private static final String VERSION = System.getProperty("nmk.version");
  private static final String NAME = "nmk-" + VERSION;
  private static final Path TARGET = ROOT.resolve("server/target");

  @TempDir Path folder;

  @Test
  void theJarPlaysAndServes() throws Exception {
    Path jar = Files.copy(TARGET.resolve("nmk.jar"), folder.resolve("nmk.jar"));
    assertThat(run(folder, JAVA, "-jar", jar, "--version")).isEqualTo("nmk " + VERSION + "\n");
    playsAndServes(JAVA, "-jar", jar);
  }

  @Test
  void theArchivePlaysAndServesThroughALinkFromAReadOnlyFolder() throws Exception {
    Path release = unpack();
    Path link = Files.createSymbolicLink(folder.resolve("nmk"), release.resolve("nmk"));
    Path cache = folder.resolve("cache");
    // Root writes whatever a folder's mode says, but not to a read-only mount.
    String readOnly = "mount --bind -o ro \"$0\" \"$0\" && exec \"$@\"";
    playsAndServes(
        "unshare",
        "--mount",
        "sh",
        "-c",
        readOnly,
        release,
        "env",
        "XDG_CACHE_HOME=" + cache,
        link);

    // With -Xshare:on, Java refuses to start if the class-data archive does not suit it.
    String loaded =
        run(
            folder,
            "env",
            "XDG_CACHE_HOME=" + cache,
            "NMK_JAVA_OPTS=-Xshare:on -Xlog:class+load",
            link,
            "--version");
    assertThat(loaded).contains("nmk.server.cli.Main source: shared objects file");
  }

  @Test
  void bothArchivesHoldTheLaunchersAndAManualWhoseLinksWork() throws Exception {
    Path release = unpack();
    run(folder, "unzip", "-q", TARGET.resolve(NAME + ".zip"));
    run(folder, "diff", "-r", release, NAME);
    assertThat(folder.resolve(NAME).resolve("nmk")).isExecutable();
    assertThat(release.resolve("nmk.cmd")).hasSameBinaryContentAs(ROOT.resolve("nmk.cmd"));
    assertThat(
            Pattern.compile("]\\(([^)#:]+)[)#]")
                .matcher(Files.readString(release.resolve("README.md")))
                .results()
                .map(link -> release.resolve(link.group(1))))
        .contains(release.resolve("docs/playing.md"))
        .allSatisfy(page -> assertThat(page).isNotEmptyFile());
  }

  @Test
  void pbrainAnswersThroughALinkAndKeepsStandardErrorEmpty() throws Exception {
    Path release = unpack();
    assertThat(release.resolve("pbrain-nmk.bat")).isNotEmptyFile();
    Files.createSymbolicLink(folder.resolve("engine"), release.resolve("pbrain-nmk"));
    // With this variable set, Java remarks on it.
    String manager =
        "printf 'START 9\\r\\nEND\\r\\n' | XDG_CACHE_HOME=$PWD JAVA_TOOL_OPTIONS=-Xss1m ";
    assertThat(run(folder, "sh", "-c", manager + "./engine 2>&1")).isEqualTo("OK\n");
    assertThat(run(folder, "sh", "-c", manager + "JAVA_HOME=/none ./engine 2>&1 || :"))
        .startsWith("ERROR nmk: JAVA_HOME is /none")
        .hasLineCount(1);
  }

  @Test
  void bashCompletesCommandsAndTheirOptions() throws Exception {
    Path script = unpack().resolve("completion/nmk.bash");
    assertThat(completions(script, "nmk "))
        .containsAll(Main.wholeCommandLine().getSubcommands().keySet());
    assertThat(completions(script, "./nmk ser")).containsExactly("serve");
    assertThat(completions(script, "./nmk serve --web")).contains("--web-port");
    assertThat(completions(script, "nmk 2p --bo")).containsExactly("--board");
  }

  @Test
  void theJarHasALicenceTextForEachLibrary() throws Exception {
    try (FileSystem jar = FileSystems.newFileSystem(TARGET.resolve("nmk.jar"))) {
      Path texts = jar.getPath("META-INF/third-party");
      assertThat(texts.resolve("io.netty/META-INF/LICENSE.txt"))
          .content(UTF_8)
          .contains("Version 2.0, January 2004");
      assertThat(texts.resolve("io.netty/META-INF/NOTICE.txt")).content(UTF_8).contains("JCTools");
      String list = Files.readString(texts.resolve("LIBRARIES.txt"));
      assertThat(list)
          .contains("io.netty:netty-handler", "org.jline:jline-reader")
          .doesNotContain("junit");
      // The Apache licence is the same for all. Each of the others names its own copyright holder.
      Matcher library =
          Pattern.compile("(?m)^ +\\((?!.*Apache).*\\(([\\w.-]+):([\\w.-]+):").matcher(list);
      assertThat(library.results())
          .isNotEmpty()
          .allSatisfy(found ->
              assertThat(List.of(texts.resolve(found.group(1)), texts.resolve(found.group(2))))
                  .anySatisfy(
                      own -> assertThat(own).isDirectoryRecursivelyContaining("glob:**/LICENSE*")));
    }
  }

  @Test
  @Timeout(600)
  void aFreshClonePlaysAndServesAndInstallsALibraryThatAnotherProjectCanUse() throws Exception {
    Path clone = folder.resolve("a clone");
    run(folder, "git", "clone", "--quiet", ROOT, clone);
    playsAndServes(clone.resolve("nmk"));

    maven(clone, clone, "-pl", "protocol", "-am", "-Dmaven.test.skip", "install");
    BotPage page = new BotPage(clone);
    Path project = folder.resolve("bot");
    page.saveBotIn(project.resolve("src/main/java"));
    Files.writeString(
        project.resolve("pom.xml"),
        """
        <project>
          <modelVersion>4.0.0</modelVersion>
          <groupId>example</groupId>
          <artifactId>bot</artifactId>
          <version>1</version>
          <properties><maven.compiler.release>17</maven.compiler.release></properties>
          <dependencies>%s</dependencies>
        </project>
        """
            .formatted(page.block("xml")));
    String said =
        maven(
            clone,
            project,
            "compiler:3.16.0:compile",
            "exec:3.5.0:java",
            "-Dexec.mainClass=Bot",
            "-Dexec.args=127.0.0.1 " + address.getPort());
    assertThat(said).containsPattern(BotPage.LAST_WORDS);
  }

  /** Installs into a repository of the test's own, and only reads the user's. */
  private String maven(Path clone, Path project, String... arguments) throws Exception {
    List<Object> command = new ArrayList<>(List.of(clone.resolve("mvnw"), "--batch-mode"));
    command.add("-Dmaven.repo.local=" + folder.resolve("repository"));
    command.add("-Dmaven.repo.local.tail=" + System.getProperty("localRepository"));
    command.addAll(List.of(arguments));
    return run(project, command.toArray());
  }

  private Path unpack() throws Exception {
    Path place = Files.createDirectory(folder.resolve("my programs"));
    run(folder, "tar", "-xzf", TARGET.resolve(NAME + ".tar.gz"), "-C", place);
    return place.resolve(NAME);
  }

  private List<String> completions(Path script, String line) throws Exception {
    String tab =
        """
        source "$0"
        compopt() { :; } # The builtin works only under a real Tab.
        COMP_LINE=$1
        read -ra COMP_WORDS <<<"$1"
        [[ $1 != *' ' ]] || COMP_WORDS+=('')
        COMP_CWORD=$((${#COMP_WORDS[@]} - 1))
        $(complete -p nmk | sed -E 's/.*-F ([^ ]+).*/\\1/')
        printf '%s\\n' "${COMPREPLY[@]}"
        """;
    return run(folder, "bash", "-c", tab, script, line).lines().toList();
  }

  private void playsAndServes(Object... program) throws Exception {
    try (Launched game = launch(program, "--board 1-3-2")) {
      game.type("B1");
      game.expect("computer plays r 0 c [02]");
      game.type("A1");
      game.type("C1");
      game.expect("Player 1 wins");
    }
    try (Launched server = launch(program, "serve --bind 127.0.0.1 --port 0 --web-port 0")) {
      int port = Integer.parseInt(server.expect("Listening on 127.0.0.1:(\\d+)\n").group(1));
      try (Wire wire = new Wire(new InetSocketAddress(InetAddress.getLoopbackAddress(), port))) {
        wire.send("{'type':'create'}").move(1, 1).skipTo("moved");
        wire.expect("{type:moved,ply:2,seat:2}");
      }
      server.terminate();
      assertThat(server.exitStatus()).isZero();
    }
  }

  private Launched launch(Object[] program, String arguments) throws IOException {
    // Launched names the checkout's launcher after its wrapper. This one runs another program.
    String instead = Stream.of(program).map(word -> "'" + word + "'").collect(joining(" "));
    return new Launched(
        folder, List.of("sh", "-c", "exec " + instead + " \"$@\""), arguments.split(" "));
  }
}
