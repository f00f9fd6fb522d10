package nmk.server.journal;

import java.util.List;
import nmk.protocol.message.PastGame;
import nmk.protocol.message.Play;
import org.jspecify.annotations.Nullable;

/**
 * A stored change to a room. In a list of entries that are written together, the first says what
 * kind of change it is: {@link Began}, {@link Moved} and {@link Undone} come before all others.
 */
public sealed interface Entry {
  /** A game begins, on an empty board. This is also a room's first entry. */
  record Began(Sitting sitting) implements Entry {}

  /** Somebody came, left or made a choice, or the game ended or goes on after all. */
  record Changed(Sitting sitting) implements Entry {}

  /** {@code clocks} are both seats' milliseconds after the move. */
  record Moved(int ply, Play play, @Nullable List<Long> clocks) implements Entry {}

  /** The moves after {@code ply} are taken back. */
  record Undone(int ply) implements Entry {}

  /** The game goes into the archive, where it outlives the room. */
  record Finished(SavedRoom game, PastGame listing) implements Entry {}

  /** An undo after the end takes that game out of the archive again. */
  record Reopened(int game) implements Entry {}

  /** Everybody has gone. This is a room's last entry. */
  record Closed() implements Entry {}
}
