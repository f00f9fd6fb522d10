package nmk.client.screen;

import java.util.List;
import org.jline.terminal.Terminal;
import org.jline.utils.AttributedString;
import org.jline.utils.Display;
import org.jline.utils.InfoCmp.Capability;

/** A terminal's alternate screen, with the mouse. Only what has changed is sent to it. */
final class FullScreen {
  private final Terminal terminal;
  private final Display display;

  FullScreen(Terminal terminal) {
    this.terminal = terminal;
    display = new Display(terminal, /* fullscreen= */ true);
    // The board must not slide along when lines beside it happen to repeat further up.
    display.setScrollOptimization(false);
  }

  static boolean isPossibleOn(Terminal terminal) {
    return terminal.getStringCapability(Capability.cursor_address) != null;
  }

  void enter() {
    terminal.puts(Capability.enter_ca_mode);
    terminal.puts(Capability.keypad_xmit);
    terminal.trackMouse(Terminal.MouseTracking.Normal);
    forget();
  }

  /** The window has another size, or something else has written to it. */
  void forget() {
    display.resize(terminal.getSize());
    display.clear();
  }

  /** The cursor goes to that column of the last line. */
  void paint(List<AttributedString> lines, int cursor) {
    display.update(lines, (lines.size() - 1) * (display.getColumns() + 1) + cursor);
  }

  void leave() {
    terminal.trackMouse(Terminal.MouseTracking.Off);
    terminal.puts(Capability.keypad_local);
    if (!terminal.puts(Capability.exit_ca_mode)) {
      terminal.puts(Capability.clear_screen);
    }
    terminal.flush();
  }
}
