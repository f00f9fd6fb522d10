package nmk.server.support;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A real {@code ./nmk} with a folder of its own, typed to through a pipe. */
public final class Launched implements AutoCloseable {
  /** The first launch builds the jar, which takes minutes on a busy machine. */
  private static final Duration PATIENCE = Duration.ofMinutes(3);

  private final Process process;
  private final Path output;
  private int seen;

  /**
   * @param wrapper a command that ends by becoming its arguments, such as {@code env A=b}
   */
  public Launched(Path parent, List<String> wrapper, String... arguments) throws IOException {
    Path folder = Files.createTempDirectory(parent, "nmk");
    List<String> command = new ArrayList<>(wrapper);
    command.add(Path.of(System.getProperty("nmk.root"), "nmk").toString());
    command.addAll(List.of(arguments));
    output = folder.resolve("output");
    ProcessBuilder builder = new ProcessBuilder(command).directory(folder.toFile());
    builder.environment().put("XDG_DATA_HOME", folder.toString());
    process = builder.redirectErrorStream(true).redirectOutput(output.toFile()).start();
  }

  public void type(String line) throws IOException {
    process.getOutputStream().write((line + "\n").getBytes(UTF_8));
    process.getOutputStream().flush();
  }

  /** Waits for a match after the previous one. */
  public MatchResult expect(String regex) throws IOException {
    Pattern pattern = Pattern.compile(regex);
    await()
        .pollInterval(Duration.ofMillis(10))
        .atMost(PATIENCE)
        .untilAsserted(() -> {
          if (process.isAlive()) {
            assertThat(output().substring(seen)).containsPattern(pattern);
          }
        });
    Matcher matcher = pattern.matcher(output());
    assertThat(matcher.find(seen)).as("%s in:%n%s", regex, output()).isTrue();
    seen = matcher.end();
    return matcher.toMatchResult();
  }

  /** Standard output and standard error together. */
  public String output() throws IOException {
    return new String(Files.readAllBytes(output), UTF_8);
  }

  /** Sends SIGTERM, and leaves the pipes open. */
  public void terminate() {
    process.toHandle().destroy();
  }

  public void signal(String name) throws IOException, InterruptedException {
    assertThat(new ProcessBuilder("kill", "-" + name, "" + process.pid()).start().waitFor())
        .isZero();
  }

  public int exitStatus() throws InterruptedException, IOException {
    assertThat(process.waitFor(PATIENCE.toSeconds(), TimeUnit.SECONDS)).as(output()).isTrue();
    return process.exitValue();
  }

  @Override
  public void close() {
    process.destroyForcibly().onExit().join();
  }
}
