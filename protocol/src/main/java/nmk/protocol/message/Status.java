package nmk.protocol.message;

/** Where a room stands. */
public enum Status {
  WAITING,
  PLAYING,
  OVER
}
