package nmk.client.screen;

import java.io.IOException;
import org.jline.terminal.Attributes;
import org.jline.terminal.Terminal;
import org.jline.terminal.Terminal.Signal;
import org.jline.terminal.Terminal.SignalHandler;

/** Does what Ctrl-Z does in a terminal that is not raw. */
final class Suspension {
  private Suspension() {}

  /** Gives the terminal back to the shell, and returns after {@code fg}. */
  static void untilResumed(Terminal terminal, Attributes shells) {
    Attributes ours = terminal.getAttributes();
    terminal.setAttributes(shells);
    SignalHandler handler = terminal.handle(Signal.TSTP, SignalHandler.SIG_DFL);
    try {
      // Java cannot signal its process group. The child is in it, and so ends only after fg.
      new ProcessBuilder("/bin/sh", "-c", "kill -s TSTP 0").start().onExit().join();
    } catch (IOException noShell) {
      // Then there is no job control either, and the game goes on.
    }
    terminal.handle(Signal.TSTP, handler);
    terminal.setAttributes(ours);
  }
}
