package nmk.client.screen;

import java.io.Console;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import nmk.protocol.board.Notation;
import nmk.protocol.board.Style;
import nmk.protocol.message.Play;
import nmk.protocol.text.Scene;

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

  /**
   * The terminal if there is one, and otherwise the standard streams.
   *
   * @param shared whether something else writes to the terminal, which must then scroll
   */
  static Screen open(boolean plain, boolean shared, Notation notation) throws IOException {
    if (isTerminal()) {
      return new TerminalScreen(plain, shared, notation);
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

  /** Prints what the person wants to read whole, even if it has to cover the board for a while. */
  default void printAtLength(List<String> lines) {
    lines.forEach(this::print);
  }

  /**
   * Sets the game that a full screen keeps in view from the next question on.
   *
   * @param millisUsed the milliseconds that have passed since the server told the clocks
   */
  default void show(Optional<Scene> scene, long millisUsed) {}

  /** Brings a move into view and points at it, on a full screen. */
  default void pointAt(Play play) {}

  /** Nothing has happened, except that time has passed. */
  default void tick() {}

  default void ringBell() {}

  /** Shows what was printed, and the question that is open now, if any. */
  void ask(Optional<String> question);

  /** The dialogue has taken the last line that was typed. */
  default void heard() {}

  @Override
  void close();
}
