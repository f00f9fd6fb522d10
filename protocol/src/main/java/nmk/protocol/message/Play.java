package nmk.protocol.message;

/** A move as a player asks for it. Each game has its own kind. */
public sealed interface Play extends Action permits Cell, CardPlay {
  int row();

  int col();
}
