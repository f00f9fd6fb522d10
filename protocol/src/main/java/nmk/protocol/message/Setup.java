package nmk.protocol.message;

import org.jspecify.annotations.Nullable;

/** Which game is played, and on what. What is left out, the server supplies. */
@Tagged(value = "game", orElse = "nmk")
public sealed interface Setup {
  /** Whatever the server plays when nothing is asked for. */
  Setup USUAL = new Nmk(null);

  record Nmk(@Flat @Nullable Size size) implements Setup {}
}
