package nmk.protocol.message;

/** What takes both players' consent. */
public enum Offer {
  AGAIN,
  UNDO,
  DRAW
}
