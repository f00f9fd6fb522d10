package nmk.server.cli.options;

import java.io.IOException;
import nmk.client.Console;
import nmk.client.SavedNotation;
import nmk.client.screen.Screen;
import nmk.protocol.board.Notation;
import picocli.CommandLine.Option;

/** How the console looks. */
public final class ScreenOptions {
  @Option(names = "--plain", description = "Only scrolling text: no labels, marks or colour.")
  private boolean plain;

  @Option(names = "--trace", description = "Shows every line in and out on standard error.")
  private boolean trace;

  public Notation notation() {
    return SavedNotation.current(plain);
  }

  public Console open() throws IOException {
    return new Console(
        Screen.open(plain, /* shared= */ trace, notation()), trace, System::nanoTime);
  }
}
