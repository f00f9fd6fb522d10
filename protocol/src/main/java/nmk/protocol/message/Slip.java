package nmk.protocol.message;

/** How much a bad move has cost, the least first. */
public enum Slip {
  INACCURACY,
  MISTAKE,
  BLUNDER
}
