package nmk.server.cli.terminal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import nmk.server.support.Programs;

/** A shell in a real terminal, in which {@code nmk} runs the jar. */
final class Tmux {
  private final Path folder;

  Tmux(Path folder) throws Exception {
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

  void type(String line) throws Exception {
    tmux("send-keys", "-l", line);
    press("Enter");
  }

  void press(String... keys) throws Exception {
    for (String key : keys) {
      tmux("send-keys", key);
    }
  }

  /** Sends what a terminal sends for a click, so many columns to the right of a text. */
  void click(String text, int right) throws Exception {
    List<String> lines = text().lines().toList();
    String line = lines.stream().filter(each -> each.contains(text)).findFirst().orElseThrow();
    String spot = "\033[<0;" + (line.indexOf(text) + right + 1) + ";" + (lines.indexOf(line) + 1);
    tmux("send-keys", "-l", spot + "M" + spot + "m");
  }

  void resize(int width, int height) throws Exception {
    tmux("resize-window", "-x", "" + width, "-y", "" + height);
  }

  /** One of tmux's format variables, such as {@code alternate_on}. */
  String variable(String name) throws Exception {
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

  private String text() throws Exception {
    return tmux("capture-pane", "-p");
  }

  private String tmux(String... words) throws Exception {
    List<String> command =
        new ArrayList<>(List.of("tmux", "-u", "-f", "/dev/null", "-S", folder + "/tmux"));
    command.addAll(List.of(words));
    return Programs.run(folder, command.toArray());
  }

  void close() throws Exception {
    press("C-c");
    sees("shell:");
    tmux("kill-server");
  }
}
