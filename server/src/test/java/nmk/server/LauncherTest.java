package nmk.server;

import static java.nio.file.StandardCopyOption.COPY_ATTRIBUTES;
import static java.util.concurrent.TimeUnit.MINUTES;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * The script {@code ./nmk}, in a project whose Maven and Java are small scripts: the one joins the
 * sources into a "jar", and the other prints that jar, its arguments and its input.
 */
@Tag("system")
class LauncherTest {
  private static final String BUILDING = "nmk: building.";
  private static final String MAVEN =
      """
      cat >/dev/null
      echo noise
      if grep -q broken server/src/main/*; then echo 'cannot find symbol'; exit 1; fi
      mkdir server/target
      cat server/src/main/* >server/target/nmk.jar
      """;
  private static final String JAVA =
      """
      case $1 in
      -version) echo "openjdk version \\"${VERSION:-25.0.3}\\"" >&2; exit ;;
      -Xshare:dump) exit 1 ;;
      esac
      while [ "$1" != -jar ]; do
        case $1 in -Dnmk.command=*) printf %s "${1#*=}" >"${CALLED:-/dev/null}" ;; esac
        shift
      done
      cat "$2"
      shift 2
      for argument; do printf '<%s>' "$argument"; done
      cat
      exit "${STATUS:-0}"
      """;

  private record Run(int status, String out, String err) {}

  private record Launch(Process process, Path out, Path err) {
    Run finish() throws Exception {
      process.getOutputStream().close();
      try {
        assertThat(process.waitFor(5, MINUTES)).isTrue();
      } finally {
        process.destroy();
      }
      return new Run(process.exitValue(), Files.readString(out), Files.readString(err));
    }
  }

  @TempDir Path folder;
  private final Map<String, String> environment = new HashMap<>();
  private Path project;
  private Path launcher;

  @BeforeEach
  void layOutAProject() throws IOException {
    project = Files.createDirectories(folder.resolve("my games/tic [tac]"));
    launcher =
        Files.copy(
            Path.of(System.getProperty("nmk.root"), "nmk"),
            project.resolve("nmk"),
            COPY_ATTRIBUTES);
    for (String module : List.of("protocol", "client", "server")) {
      write(module + "/pom.xml", "");
      write(module + "/src/main/a", "a");
    }
    write("pom.xml", "");
    write(".mvn/jvm.config", "");
    script("mvnw", MAVEN);
    script("jdk/bin/java", JAVA);
    script("jdk/bin/javac", "");
    environment.put("JAVA_HOME", project.resolve("jdk").toString());
  }

  @Test
  void itBuildsOnceAndPassesOnArgumentsInputAndStatus() throws Exception {
    environment.put("STATUS", "2");
    Launch first = launch("two words", "", "*");
    first.process().getOutputStream().write('!');
    Run run = first.finish();
    assertThat(run.out()).isEqualTo("a<two words><><*>!");
    assertThat(run.err()).startsWith(BUILDING).hasLineCount(1);
    assertThat(run()).isEqualTo(new Run(2, "a", ""));
  }

  @Test
  void itRunsThroughAChainOfLinks() throws Exception {
    Path bin = Files.createDirectory(folder.resolve("bin"));
    Path relative = Files.createSymbolicLink(bin.resolve("game"), bin.relativize(launcher));
    launcher = Files.createSymbolicLink(folder.resolve("play"), relative);
    assertThat(run().out()).isEqualTo("a");
  }

  @Test
  void theProgramIsToldWhatToTypeToRunItAgain() throws Exception {
    Files.createSymbolicLink(Files.createDirectory(folder.resolve("bin")).resolve("nmk"), launcher);
    Files.createSymbolicLink(folder.resolve("Bo's game"), launcher);
    Files.createSymbolicLink(folder.resolve("nmk"), launcher);
    assertThat(commandAfter("./nmk")).isEqualTo("./nmk");
    assertThat(commandAfter("sh nmk")).isEqualTo("./nmk");
    assertThat(commandAfter("PATH=$PWD/bin:$PATH nmk")).isEqualTo("nmk");
    assertThat(commandAfter("PATH=$PWD/bin:$PATH ./nmk")).isEqualTo("./nmk");
    assertThat(commandAfter("\"./Bo's game\"")).isEqualTo("'./Bo'\\''s game'");
    assertThat(commandAfter(folder + "/bin/nmk")).isEqualTo(folder + "/bin/nmk");
  }

  private String commandAfter(String typed) throws Exception {
    Path called = Files.createTempFile(folder, "called", "");
    environment.put("CALLED", called.toString());
    launcher = Path.of("sh");
    assertThat(launch("-c", typed).finish().status()).isZero();
    return Files.readString(called);
  }

  @Test
  void itBuildsAgainAfterEachKindOfChange() throws Exception {
    run();
    Files.setLastModifiedTime(write("server/src/main/a", "z"), FileTime.fromMillis(0));
    assertThat(run().out()).isEqualTo("z");
    write("server/src/main/b", "b");
    assertThat(run().out()).isEqualTo("zb");
    Files.delete(project.resolve("server/src/main/a"));
    assertThat(run().out()).isEqualTo("b");
    write("client/pom.xml", "changed");
    assertThat(run().err()).startsWith(BUILDING);
  }

  @Test
  void testsAndEditorsFilesAreNoChange() throws Exception {
    run();
    write("server/src/test/a", "test");
    write("server/src/main/.a.swp", "swap");
    assertThat(run().err()).isEmpty();
  }

  @Test
  void launchesAtTheSameInstantAllRun() throws Exception {
    for (Launch launch : List.of(launch(), launch(), launch(), launch())) {
      assertThat(launch.finish()).extracting(Run::status, Run::out).containsExactly(0, "a");
    }
  }

  @Test
  void anOldBuildIsRemovedOnlyWhenNothingRunsFromIt() throws Exception {
    run();
    Path old;
    try (Stream<Path> builds = Files.list(project.resolve("target/launcher"))) {
      old = builds.findAny().orElseThrow();
    }
    Files.setLastModifiedTime(old, FileTime.fromMillis(0));
    Launch server = launch();
    await().until(() -> Files.size(server.out()) > 0);

    write("server/src/main/a", "b");
    assertThat(run().out()).isEqualTo("b");
    assertThat(old.resolve("nmk.jar")).hasContent("a");

    server.finish();
    write("server/src/main/a", "c");
    run();
    assertThat(old).doesNotExist();
  }

  @Test
  void aFailedBuildSaysWhyAndDoesNotRunTheOldJar() throws Exception {
    run();
    write("server/src/main/a", "broken");
    assertRefusal("cannot find symbol", "nmk: the build failed.");
  }

  @Test
  void anUnfitJavaIsNamedWithTheCure() throws Exception {
    environment.put("VERSION", "1.8.0_402");
    assertRefusal("is Java 8. Install a JDK, version 25 or later");
    environment.put("VERSION", "24.0.2");
    assertRefusal("is Java 24. Install a JDK, version 25 or later");
    environment.put("VERSION", "25");
    Files.delete(project.resolve("jdk/bin/javac"));
    assertRefusal("comes without a compiler. Install a JDK");
    Files.delete(project.resolve("jdk/bin/java"));
    assertRefusal("which has no bin/java. Correct it or unset it.");
    environment.putAll(Map.of("JAVA_HOME", "", "PATH", folder.toString()));
    assertRefusal("Java was not found. Install a JDK");
  }

  @Test
  void aReleaseRunsItsJarWithoutACompilerAndWithOrWithoutACache() throws Exception {
    Files.delete(project.resolve("pom.xml"));
    Files.delete(project.resolve("jdk/bin/javac"));
    assertRefusal("has neither lib/nmk.jar nor the sources");

    write("lib/nmk.jar", "released");
    environment.putAll(Map.of("XDG_CACHE_HOME", "", "HOME", ""));
    assertThat(run()).isEqualTo(new Run(0, "released", ""));
    environment.putAll(Map.of("XDG_CACHE_HOME", "relative", "HOME", folder.toString()));
    assertThat(run()).isEqualTo(new Run(0, "released", ""));
    assertThat(folder.resolve(".cache/nmk/launcher")).isNotEmptyDirectory();
    assertThat(project.resolve("target")).doesNotExist();
  }

  @Test
  void theRealProjectBuildsAndPlaysQuietly() throws Exception {
    launcher = Path.of(System.getProperty("nmk.root"), "nmk");
    environment.put("JAVA_HOME", System.getProperty("java.home"));
    assertThat(run().status()).isZero();
    Run again = run();
    assertThat(again.out()).startsWith("Welcome to tic-tac-toe++").contains("player 1 input : ");
    assertThat(again.err()).isEmpty();
  }

  private void assertRefusal(String... sentences) throws Exception {
    Run run = run();
    assertThat(run.status()).isEqualTo(1);
    assertThat(run.out()).isEmpty();
    assertThat(run.err()).contains(sentences);
  }

  private Run run() throws Exception {
    return launch().finish();
  }

  private Launch launch(String... arguments) throws IOException {
    List<String> command = new ArrayList<>(List.of(launcher.toString()));
    command.addAll(List.of(arguments));
    Path out = Files.createTempFile(folder, "out", "");
    Path err = Files.createTempFile(folder, "err", "");
    ProcessBuilder builder = new ProcessBuilder(command).directory(folder.toFile());
    builder.redirectOutput(out.toFile()).redirectError(err.toFile());
    builder.environment().putAll(environment);
    return new Launch(builder.start(), out, err);
  }

  private Path write(String name, String text) throws IOException {
    Path file = project.resolve(name);
    Files.createDirectories(file.getParent());
    return Files.writeString(file, text);
  }

  private void script(String name, String text) throws IOException {
    Path file = write(name, "#!/bin/sh\n" + text);
    Files.setPosixFilePermissions(file, PosixFilePermissions.fromString("rwx------"));
  }
}
