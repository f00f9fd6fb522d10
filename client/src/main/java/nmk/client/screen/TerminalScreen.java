package nmk.client.screen;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import nmk.protocol.board.Notation;
import nmk.protocol.board.Style;
import nmk.protocol.board.Style.Medium;
import nmk.protocol.message.Play;
import nmk.protocol.text.Scene;
import org.jline.reader.EndOfFileException;
import org.jline.reader.LineReader;
import org.jline.reader.UserInterruptException;
import org.jline.terminal.Attributes;
import org.jline.terminal.Size;
import org.jline.terminal.Terminal;
import org.jline.terminal.Terminal.Signal;
import org.jline.terminal.TerminalBuilder;
import org.jline.utils.InfoCmp.Capability;
import org.jline.utils.OSUtils;
import org.jline.utils.Signals;
import org.jspecify.annotations.Nullable;

/**
 * A terminal that can be typed into at any time. While there is a game to show, it is a full
 * screen. Before and after, what is printed goes above the line in hand, where it can be copied.
 */
final class TerminalScreen implements Screen {
  private record Printed(List<String> lines, boolean atLength) {}

  private final Terminal terminal;
  private final Attributes original;
  private final LineEditor editor;
  private final FullScreen fullScreen;
  private final Medium medium;
  private final Notation notation;

  // These are the caller's, until ask hands them over.
  private final List<Printed> unprinted = new ArrayList<>();
  private Optional<Scene> scene = Optional.empty();
  private long millisUsed;
  private @Nullable Play pointedAt;

  // These are guarded by the editor's lock.
  private volatile @Nullable GameView view;
  private boolean closed;

  private @Nullable Typist typist;
  private @Nullable Thread reader;

  TerminalScreen(boolean plain, boolean shared, Notation notation) throws IOException {
    this.notation = notation;
    terminal =
        TerminalBuilder.builder()
            .system(true)
            .dumb(true)
            .encoding(UTF_8)
            .graphemeCluster(false)
            .build();
    original = terminal.getAttributes();
    if (terminal.getColumns() == 0) {
      // A serial line or a bare pseudo-terminal tells no size, and the editor would show nothing.
      terminal.setSize(Size.of(80, 24));
    }
    boolean full = !shared && FullScreen.isPossibleOn(terminal);
    medium = plain ? Medium.PLAIN : full ? Medium.FULL_SCREEN : Medium.SCROLLING;
    fullScreen = new FullScreen(terminal);
    editor = new LineEditor(terminal, new Keys());
  }

  @Override
  public void start(Typist typist) {
    this.typist = typist;
    // Between two lines the terminal must not echo by itself.
    terminal.echo(false);
    terminal.handle(Signal.INT, signal -> typist.interrupted());
    // Or the shell would be left on the alternate screen.
    Signals.register("TERM", typist::interrupted);
    if (terminal.getType().startsWith(Terminal.TYPE_DUMB)) {
      // JLine catches no signals there.
      Signals.register("INT", typist::interrupted);
    }
    terminal.handle(Signal.WINCH, editor::handleSignal);
    if (!OSUtils.IS_WINDOWS) {
      terminal.handle(Signal.TSTP, signal -> editor.locked(this::suspend));
    }
    reader = new Thread(() -> read(typist), "input");
    reader.setDaemon(true);
    reader.start();
  }

  private void read(Typist typist) {
    try {
      while (true) {
        String line = editor.readLine();
        editor.locked(() -> editor.ask(""));
        inView(GameView::lineEntered);
        typist.typed(line);
      }
    } catch (UserInterruptException _) {
      typist.interrupted();
    } catch (EndOfFileException | java.io.IOError _) {
      typist.inputEnded();
    } catch (RuntimeException failure) {
      // This ends the program at once.
      editor.locked(() -> {
        closed = true;
        inView(_ -> fullScreen.leave());
        view = null;
        terminal.setAttributes(original);
      });
      throw failure;
    }
  }

  @Override
  public Style style() {
    if (medium == Medium.PLAIN) {
      return Style.PLAIN;
    }
    boolean colour =
        requireNonNullElse(System.getenv("NO_COLOR"), "").isEmpty()
            && !terminal.getType().startsWith(Terminal.TYPE_DUMB);
    Size size = terminal.getSize();
    return new Style(medium, notation, colour, size.getColumns(), size.getRows());
  }

  @Override
  public void print(String line) {
    unprinted.add(new Printed(List.of(line), false));
  }

  @Override
  public void printAtLength(List<String> lines) {
    unprinted.add(new Printed(lines, true));
  }

  @Override
  public void show(Optional<Scene> scene, long millisUsed) {
    this.scene = scene.filter(_ -> medium == Medium.FULL_SCREEN);
    this.millisUsed = millisUsed;
  }

  @Override
  public void pointAt(Play play) {
    pointedAt = play;
  }

  @Override
  public void tick() {
    inView(shown -> {
      if (shown.passTime(millisUsed)) {
        paint();
      }
    });
  }

  @Override
  public void ringBell() {
    editor.locked(() -> terminal.puts(Capability.bell));
  }

  @Override
  public void ask(Optional<String> question) {
    editor.locked(() -> {
      if (closed) {
        return;
      }
      if (scene.isPresent() && view == null) {
        editor.erase();
        view = new GameView(scene.get(), style(), requireNonNull(typist)::typed, System::nanoTime);
        fullScreen.enter();
      } else if (scene.isEmpty() && view != null) {
        view = null;
        fullScreen.leave();
      }
      editor.ask(question.orElse(""));
      inView(shown -> update(shown, question.isPresent()));
      pointedAt = null;
      deliver();
      paint();
    });
  }

  private void update(GameView shown, boolean asking) {
    shown.show(scene.orElseThrow(), asking);
    shown.passTime(millisUsed);
    if (pointedAt != null) {
      shown.pointAt(pointedAt);
    }
  }

  private void deliver() {
    GameView shown = view;
    if (shown == null) {
      printAbove(unprinted.stream().flatMap(printed -> printed.lines().stream()).toList());
    } else {
      for (Printed printed : unprinted) {
        if (printed.atLength()) {
          shown.log.addAnswer(printed.lines());
        } else {
          printed.lines().forEach(shown.log::add);
        }
      }
    }
    unprinted.clear();
  }

  private void printAbove(List<String> lines) {
    if (!lines.isEmpty()) {
      editor.printAbove(String.join("\n", lines) + "\n");
    }
  }

  private void paint() {
    inView(shown -> {
      InputLine input = editor.line();
      fullScreen.paint(shown.lines(input), input.cursor(terminal.getColumns() - 1));
    });
  }

  private void inView(Consumer<GameView> work) {
    editor.locked(() -> Optional.ofNullable(view).ifPresent(work));
  }

  private void suspend() {
    if (view == null) {
      editor.erase();
    } else {
      fullScreen.leave();
    }
    Suspension.untilResumed(terminal, original);
    inView(_ -> fullScreen.enter());
    editor.handleSignal(Signal.CONT);
  }

  @Override
  public void close() {
    editor.locked(this::leaveLastWords);
    try {
      if (reader != null) {
        editor.setOpt(LineReader.Option.ERASE_LINE_ON_FINISH);
        reader.interrupt();
        reader.join(1000);
      }
      terminal.close();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    } catch (InterruptedException _) {
      Thread.currentThread().interrupt();
    }
  }

  private void leaveLastWords() {
    if (closed) {
      return;
    }
    closed = true;
    editor.ask("");
    deliver();
    GameView shown = view;
    if (shown != null) {
      view = null;
      fullScreen.leave();
      printAbove(shown.lastWords());
    }
  }

  private final class Keys implements LineEditor.Owner {
    @Override
    public boolean isFullScreen() {
      return view != null;
    }

    @Override
    public void lineBegun() {
      requireNonNull(typist).begun();
    }

    @Override
    public boolean pressed(Key key, boolean typing) {
      return requireNonNull(view).press(key, typing);
    }

    @Override
    public void clicked(int x, int y) {
      requireNonNull(view).click(x, y);
    }

    @Override
    public void edited() {
      paint();
    }

    @Override
    public void disturbed() {
      requireNonNull(view).resize(style());
      fullScreen.forget();
      paint();
    }
  }
}
