package nmk.client;

import java.io.Console;
import java.io.IOException;
import java.util.Optional;
import nmk.protocol.text.Style;

/** Where a person reads and types. */
public interface Screen extends AutoCloseable {
  /** Called on the screen's own threads. */
  interface Typist {
    /** The first key of a line was pressed. A screen that cannot tell does not call this. */
    default void begun() {}

    void typed(String line);

    void inputEnded();

    void interrupted();
  }

  /** The terminal if there is one, and otherwise the standard streams. */
  static Screen open(boolean plain) throws IOException {
    if (isTerminal()) {
      return new TerminalScreen(plain);
    }
    return new PipedScreen(System.in, System.out, plain ? Style.PLAIN : Style.PIPED);
  }

  @SuppressWarnings("SystemConsoleNull") // Java 25 does return null where there is no terminal.
  static boolean isTerminal() {
    Console console = System.console();
    return console != null && console.isTerminal();
  }

  void start(Typist typist);

  Style style();

  /** Whether a line is read only when a question asks for one. */
  default boolean readsOnRequest() {
    return false;
  }

  void print(String line);

  /** Shows what was printed, and the question that is open now, if any. */
  void ask(Optional<String> question);

  /** The dialogue has taken the last line that was typed. */
  default void heard() {}

  @Override
  void close();
}
