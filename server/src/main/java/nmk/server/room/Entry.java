package nmk.server.room;

import nmk.protocol.message.Play;

/** A change to a room. Its table is built from these, and from nothing else. */
public sealed interface Entry {
  /** A game begins, on an empty board. */
  record Began(Sitting sitting) implements Entry {}

  /** Somebody came or left, or the game ended. */
  record Changed(Sitting sitting) implements Entry {}

  record Moved(Play play) implements Entry {}
}
