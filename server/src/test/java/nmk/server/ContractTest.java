package nmk.server;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** The built program against the console's contract. */
@Tag("shared")
@Timeout(300)
class ContractTest {
  @Test
  void theTranscriptComesOutAsPrinted(@TempDir Path dir) throws Exception {
    String contract = Files.readString(Path.of(System.getProperty("nmk.shared"), "console.md"));
    int start = contract.indexOf("Welcome to tic-tac-toe++");
    String transcript = contract.substring(start, contract.indexOf("```", start));
    Files.writeString(dir.resolve("init"), "2\n4\n3\n");
    Files.write(
        dir.resolve("typed"),
        Pattern.compile("(?:input :|again\\?) (.*)")
            .matcher(transcript)
            .results()
            .map(typed -> typed.group(1))
            .toList());
    Process nmk =
        new ProcessBuilder(System.getProperty("nmk.root") + "/nmk", "2p", "--plain")
            .directory(dir.toFile())
            .redirectInput(dir.resolve("typed").toFile())
            .start();
    assertThat(new String(nmk.getInputStream().readAllBytes(), UTF_8)).isEqualTo(transcript);
    assertThat(nmk.waitFor()).isZero();
  }
}
