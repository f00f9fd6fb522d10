package nmk.protocol.message;

import org.jspecify.annotations.Nullable;

/** Which game is played, and on what. What is left out, the server supplies. */
@Tagged(value = "game", orElse = "nmk")
public sealed interface Setup {
  record Nmk(@Flat @Nullable Size size) implements Setup {}
}
