package nmk.server.game;

import java.util.List;
import java.util.Optional;
import nmk.protocol.message.Cell;
import nmk.protocol.message.Effect;
import nmk.protocol.message.Play;
import nmk.protocol.message.Result;
import nmk.protocol.message.Seats;
import nmk.protocol.message.Setup;
import nmk.protocol.message.Take;
import nmk.protocol.message.View;
import org.jspecify.annotations.Nullable;

/**
 * One game between seats 1 and 2. It alone knows whose turn it is. It is not thread-safe: hand on a
 * copy.
 */
public interface Game {
  /** The setup of this very game, which leaves nothing to the server or to chance. */
  Setup setup();

  /** The number of moves made. */
  int ply();

  /** The move with this number, from 1. */
  Play move(int ply);

  /** The seat whose move or choice comes next, whether or not the game is over. */
  int turn();

  /** The seat that made the move with this number. */
  int mover(int ply);

  /** The mark of a seat's pieces. */
  String symbol(int seat);

  /** Why the rules forbid this move, as a sentence for the player; empty if they allow it. */
  Optional<String> objection(Play play);

  /** The free cells on which the next move may not be made. Null where the rules have none. */
  default @Nullable List<Cell> forbidden() {
    return null;
  }

  /** What {@link #turn} has to choose from before the next move. Null if a move is due. */
  default @Nullable List<Take> choices() {
    return null;
  }

  /** The choices that have been made. */
  default List<Take> taken() {
    return List.of();
  }

  /** Makes one of the {@link #choices}. */
  default void choose(Take take) {
    throw new IllegalStateException("no choice is due");
  }

  /** Makes a move to which there is no objection, in a game that has no result yet. */
  Effect play(Play play);

  /** What the last move did. There must be one. */
  Effect lastEffect();

  /**
   * What a move would do: {@code result} is how it would end the game, and else {@code turn} is
   * next.
   */
  record Preview(
      Effect effect,
      int turn,
      @Nullable Result result,
      @Nullable List<Cell> forbidden,
      @Nullable List<Take> choices) {}

  /** As {@link #play}, but it leaves the game as it was. */
  default Preview preview(Play play) {
    Effect effect = play(play);
    Result result = result();
    Preview preview =
        new Preview(effect, result == null ? turn() : Seats.NONE, result, forbidden(), choices());
    undo();
    return preview;
  }

  /** False only if no play by either seat could end in a win for this one. */
  boolean canStillWin(int seat);

  /** Takes back the last move, or the choice that has followed it. */
  void undo();

  /** How the rules have ended the game, if they have. */
  @Nullable Result result();

  View view();

  Game copy();
}
