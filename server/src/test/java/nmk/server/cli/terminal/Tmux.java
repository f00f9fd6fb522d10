package nmk.server.cli.terminal;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import nmk.server.support.Programs;

/** A shell in a real terminal, in which {@code nmk} runs the jar. */
final class Tmux implements AutoCloseable {
  private final Path folder;

  Tmux(Path folder) throws IOException {
    this.folder = folder;
    tmux(
        "new-session",
        "-d",
        "-x",
        "80",
        "-y",
        "24",
        "-c",
        folder.toString(),
        "env",
        "XDG_DATA_HOME=" + folder,
        "PS1=shell:",
        "bash",
        "--norc");
    Path jar = Programs.ROOT.resolve("server/target/nmk.jar");
    type(
        "alias nmk='\"%s\" -XX:TieredStopAtLevel=1 -jar \"%s\"'; clear"
            .formatted(Programs.JAVA, jar));
  }

  void type(String line) throws IOException {
    tmux("send-keys", "-l", line);
    press("Enter");
  }

  void press(String... keys) throws IOException {
    for (String key : keys) {
      tmux("send-keys", key);
    }
  }

  /** Sends what a terminal sends for a click, so many columns to the right of a text. */
  void click(String text, int right) throws IOException {
    List<String> lines = text().lines().toList();
    String line = lines.stream().filter(each -> each.contains(text)).findFirst().orElseThrow();
    String spot = "\033[<0;" + (line.indexOf(text) + right + 1) + ";" + (lines.indexOf(line) + 1);
    tmux("send-keys", "-l", spot + "M" + spot + "m");
  }

  void resize(int width, int height) throws IOException {
    tmux("resize-window", "-x", "" + width, "-y", "" + height);
  }

  /** One of tmux's format variables, such as {@code alternate_on}. */
  String variable(String name) throws IOException {
    return tmux("display-message", "-p", "#{" + name + "}").strip();
  }

  void sees(String... parts) {
    sees(text -> assertThat(text).contains(parts));
  }

  void sees(Consumer<String> check) {
    await()
        .pollDelay(Duration.ZERO)
        .pollInterval(Duration.ofMillis(30))
        .atMost(Duration.ofSeconds(20))
        .untilAsserted(() -> check.accept(text()));
  }

  private String text() throws IOException {
    return tmux("capture-pane", "-p");
  }

  private String tmux(String... words) throws IOException {
    List<String> command =
        new ArrayList<>(List.of("tmux", "-u", "-f", "/dev/null", "-S", folder + "/tmux"));
    command.addAll(List.of(words));
    Process process = new ProcessBuilder(command).redirectErrorStream(true).start();
    String output = new String(process.getInputStream().readAllBytes(), UTF_8);
    assertThat(process.onExit().join().exitValue()).as(output).isZero();
    return output;
  }

  @Override
  public void close() throws IOException {
    press("C-c");
    sees("shell:");
    tmux("kill-server");
  }
}
