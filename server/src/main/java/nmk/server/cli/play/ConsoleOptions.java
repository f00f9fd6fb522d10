package nmk.server.cli.play;

import java.io.IOException;
import nmk.client.Console;
import nmk.client.DataDirectory;
import nmk.client.Failure;
import nmk.client.SavedNotation;
import nmk.client.SavedSeats;
import nmk.client.screen.Screen;
import nmk.protocol.board.Notation;
import nmk.protocol.message.Request;
import nmk.server.cli.options.OptionChecks;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** How the console looks. */
final class ConsoleOptions {
  @Option(names = "--name", paramLabel = "NAME", description = "Your name in the room.")
  private @Nullable String name;

  @Option(names = "--plain", description = "Only scrolling text: no labels, marks or colour.")
  private boolean plain;

  @Option(names = "--trace", description = "Shows every line in and out on standard error.")
  private boolean trace;

  @Nullable String name() throws Failure {
    return OptionChecks.checked(() -> new Request.Join(null, name)).name();
  }

  Notation notation() {
    return SavedNotation.current(plain);
  }

  Console open() throws IOException {
    return new Console(
        Screen.open(plain, /* shared= */ trace, notation()), trace, System::nanoTime);
  }

  static SavedSeats seats() {
    return new SavedSeats(DataDirectory.path().resolve("seats"));
  }
}
