package nmk.client;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import nmk.protocol.text.Style;
import org.jline.keymap.KeyMap;
import org.jline.reader.Binding;
import org.jline.reader.EndOfFileException;
import org.jline.reader.LineReader;
import org.jline.reader.UserInterruptException;
import org.jline.reader.impl.LineReaderImpl;
import org.jline.terminal.Attributes;
import org.jline.terminal.Terminal;
import org.jline.terminal.TerminalBuilder;
import org.jspecify.annotations.Nullable;

/** A terminal that can be typed into at any time. What is printed goes above the line in hand. */
final class TerminalScreen implements Screen {
  private static final String SHOW_PROMPT = "show-prompt";

  private final Terminal terminal;
  private final Attributes original;
  private final LineReaderImpl editor;
  private final boolean plain;
  private final List<String> unprinted = new ArrayList<>();
  private volatile String prompt = "";
  private Runnable whenALineBegins = () -> {};
  private @Nullable Thread reader;

  TerminalScreen(boolean plain) throws IOException {
    this.plain = plain;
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
      terminal.setSize(org.jline.terminal.Size.of(80, 24));
    }
    editor =
        new LineReaderImpl(terminal, "nmk", null) {
          @Override
          public Binding readBinding(KeyMap<Binding> keys, KeyMap<Binding> local) {
            Binding key = super.readBinding(keys, local);
            if (getBuffer().length() == 0) {
              whenALineBegins.run();
            }
            return key;
          }
        };
    editor.setOpt(LineReader.Option.DISABLE_EVENT_EXPANSION);
    editor.unsetOpt(LineReader.Option.BRACKETED_PASTE);
    editor.getWidgets().put(LineReader.CALLBACK_INIT, this::takePrompt);
    editor.getWidgets().put(SHOW_PROMPT, () -> takePrompt() && editor.redisplay());
  }

  /** Runs under the editor's lock. To the editor, a percent sign starts a pattern. */
  private boolean takePrompt() {
    editor.setPrompt(prompt.replace("%", "%%"));
    return true;
  }

  @Override
  public void start(Typist typist) {
    // Between two lines the terminal must not echo by itself.
    terminal.echo(false);
    terminal.handle(Terminal.Signal.INT, signal -> typist.interrupted());
    whenALineBegins = typist::begun;
    reader = new Thread(() -> read(typist), "input");
    reader.setDaemon(true);
    reader.start();
  }

  private void read(Typist typist) {
    try {
      while (true) {
        String line = editor.readLine();
        prompt = "";
        typist.typed(line);
      }
    } catch (UserInterruptException _) {
      typist.interrupted();
    } catch (EndOfFileException | java.io.IOError _) {
      typist.inputEnded();
    }
  }

  @Override
  public Style style() {
    if (plain) {
      return Style.PLAIN;
    }
    boolean colour =
        requireNonNullElse(System.getenv("NO_COLOR"), "").isEmpty()
            && !terminal.getType().startsWith(Terminal.TYPE_DUMB);
    return new Style(true, true, colour, terminal.getColumns(), terminal.getRows());
  }

  @Override
  public void print(String line) {
    unprinted.add(line);
  }

  @Override
  public void ask(Optional<String> question) {
    prompt = question.orElse("");
    try {
      editor.callWidget(SHOW_PROMPT);
    } catch (IllegalStateException betweenLines) {
      // The next line starts with the new prompt.
    }
    if (!unprinted.isEmpty()) {
      editor.printAbove(String.join("\n", unprinted) + "\n");
      unprinted.clear();
    }
  }

  @Override
  public void close() {
    ask(Optional.empty());
    try {
      if (reader != null) {
        editor.setOpt(LineReader.Option.ERASE_LINE_ON_FINISH);
        reader.interrupt();
        reader.join(1000);
      }
      terminal.setAttributes(original);
      terminal.close();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    } catch (InterruptedException _) {
      Thread.currentThread().interrupt();
    }
  }
}
