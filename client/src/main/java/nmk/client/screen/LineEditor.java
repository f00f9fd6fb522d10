package nmk.client.screen;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.jline.keymap.KeyMap;
import org.jline.reader.Binding;
import org.jline.reader.Reference;
import org.jline.reader.Widget;
import org.jline.reader.impl.LineReaderImpl;
import org.jline.terminal.MouseEvent;
import org.jline.terminal.Terminal;
import org.jspecify.annotations.Nullable;

/**
 * JLine's editor, which draws its own line until a full screen takes that over. Its lock guards the
 * whole terminal, and is held in every call to the owner.
 */
final class LineEditor extends LineReaderImpl {
  interface Owner {
    /** Whether the owner draws the line, and sees each key first. */
    boolean isFullScreen();

    void lineBegun();

    /** Returns whether the key is used up. */
    boolean pressed(Key key, boolean typing);

    void clicked(int x, int y);

    void edited();

    /** The window has another size, or the process has been stopped and goes on. */
    void disturbed();
  }

  private static final Widget NOTHING = () -> true;

  /** Terminals send an arrow in either of two ways, and not always in the one asked for. */
  private static final Map<String, Key> KEYS =
      Map.ofEntries(
          Map.entry("\033[A", Key.UP),
          Map.entry("\033OA", Key.UP),
          Map.entry("\033[B", Key.DOWN),
          Map.entry("\033OB", Key.DOWN),
          Map.entry("\033[C", Key.RIGHT),
          Map.entry("\033OC", Key.RIGHT),
          Map.entry("\033[D", Key.LEFT),
          Map.entry("\033OD", Key.LEFT),
          Map.entry("\033[5~", Key.PAGE_UP),
          Map.entry("\033[6~", Key.PAGE_DOWN),
          Map.entry("\r", Key.ENTER),
          Map.entry("\n", Key.ENTER),
          Map.entry("\b", Key.BACKSPACE),
          Map.entry("\177", Key.BACKSPACE),
          Map.entry("\f", Key.REDRAW));

  private final Owner owner;
  private String question = "";

  LineEditor(Terminal terminal, Owner owner) {
    super(terminal, "nmk", null);
    this.owner = owner;
    setOpt(Option.DISABLE_EVENT_EXPANSION);
    unsetOpt(Option.BRACKETED_PASTE);
    getWidgets().put(CALLBACK_INIT, this::takePrompt);
    KeyMap<Binding> keys = requireNonNull(getKeyMaps().get(MAIN));
    KEYS.keySet().forEach(sequence -> keys.bindIfNotBound(NOTHING, sequence));
    // Ctrl-Z comes as a signal, and as a key as well.
    keys.bind(NOTHING, KeyMap.ctrl('Z'));
  }

  void locked(Runnable work) {
    var _ =
        locked(() -> {
          work.run();
          return true;
        });
  }

  private <T> T locked(Supplier<T> work) {
    lock.lock();
    try {
      return work.get();
    } finally {
      lock.unlock();
    }
  }

  void ask(String question) {
    this.question = question;
    if (takePrompt() && reading && !owner.isFullScreen()) {
      redisplay();
    }
  }

  /** To the editor, a percent sign starts a pattern. */
  private boolean takePrompt() {
    setPrompt(question.replace("%", "%%"));
    return true;
  }

  InputLine line() {
    if (!reading) {
      return new InputLine(question, "", "");
    }
    // A search of the history has a prompt of its own.
    String asking = searchTerm == null ? question : "search " + searchTerm + " : ";
    return new InputLine(asking, buf.upToCursor(), buf.substring(buf.cursor()));
  }

  /** Takes the line off a screen that scrolls. The next {@link #ask} puts it back. */
  void erase() {
    if (reading) {
      display.update(List.of(), 0);
    }
  }

  @Override
  public @Nullable Binding readBinding(KeyMap<Binding> keys, KeyMap<Binding> local) {
    Binding binding = super.readBinding(keys, local);
    if (new Reference(MOUSE).equals(binding)) {
      // Not under the lock, since the rest of the event may be slow to come.
      MouseEvent event = readMouseEvent();
      locked(() -> mouse(event));
      return NOTHING;
    }
    return binding == null ? null : locked(() -> offered(binding));
  }

  /** What is left to do for a key once the owner has seen it. */
  private Binding offered(Binding binding) {
    boolean typing = buf.length() > 0;
    if (!typing) {
      owner.lineBegun();
    }
    if (!owner.isFullScreen()) {
      return binding;
    }
    Key key = KEYS.getOrDefault(getLastBinding(), Key.OTHER);
    if (key == Key.REDRAW) {
      owner.disturbed();
      return NOTHING;
    }
    return owner.pressed(key, typing) ? NOTHING : binding;
  }

  private void mouse(MouseEvent event) {
    if (!owner.isFullScreen()) {
      return;
    }
    if (event.getType() == MouseEvent.Type.Wheel) {
      boolean up = event.getButton() == MouseEvent.Button.WheelUp;
      owner.pressed(up ? Key.WHEEL_UP : Key.WHEEL_DOWN, /* typing= */ false);
    } else if (event.getType() == MouseEvent.Type.Pressed
        && event.getButton() == MouseEvent.Button.Button1) {
      owner.clicked(event.getX(), event.getY());
    }
  }

  @Override
  protected void redisplay(boolean flush) {
    locked(owner.isFullScreen() ? owner::edited : () -> super.redisplay(flush));
  }

  @Override
  protected void doCleanup(boolean newLine) {
    if (owner.isFullScreen()) {
      history.moveToEnd();
    } else {
      super.doCleanup(newLine);
    }
  }

  /** A key that does nothing is no reason for the bell, which says that time is short. */
  @Override
  public boolean beep() {
    return true;
  }

  @Override
  protected void handleSignal(Terminal.Signal signal) {
    locked(() -> {
      if (reading) {
        super.handleSignal(signal);
      }
      if (owner.isFullScreen()) {
        owner.disturbed();
      }
    });
  }
}
