package nmk.server.cli.play;

import java.io.IOException;
import nmk.client.Console;
import nmk.client.DataDirectory;
import nmk.client.Failure;
import nmk.client.SavedSeats;
import nmk.protocol.board.Notation;
import nmk.protocol.message.Request;
import nmk.server.cli.options.OptionChecks;
import nmk.server.cli.options.ScreenOptions;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Who sits at the console, and how it looks. */
final class ConsoleOptions {
  @Option(names = "--name", paramLabel = "NAME", description = "Your name in the room.")
  private @Nullable String name;

  @Mixin private final ScreenOptions screen = new ScreenOptions();

  @Nullable String name() throws Failure {
    return OptionChecks.checked(() -> new Request.Join(null, name)).name();
  }

  Notation notation() {
    return screen.notation();
  }

  Console open() throws IOException {
    return screen.open();
  }

  static SavedSeats seats() {
    return new SavedSeats(DataDirectory.path().resolve("seats"));
  }
}
