package nmk.server.game;

import java.util.Optional;
import nmk.protocol.message.Effect;
import nmk.protocol.message.Play;
import nmk.protocol.message.Result;
import nmk.protocol.message.Setup;
import nmk.protocol.message.View;
import org.jspecify.annotations.Nullable;

/** One game between seats 1 and 2, who take turns. It is not thread-safe: hand on a copy. */
public interface Game {
  /** The setup of this very game, which leaves nothing to the server or to chance. */
  Setup setup();

  /** The number of moves made. */
  int ply();

  /** The move with this number, from 1. */
  Play move(int ply);

  /** The seat whose move comes next, whether or not the game is over. */
  int turn();

  /** The mark of a seat's pieces. */
  String symbol(int seat);

  /** Why the rules forbid this move, as a sentence for the player; empty if they allow it. */
  Optional<String> objection(Play play);

  /** Makes a move to which there is no objection, in a game that has no result yet. */
  Effect play(Play play);

  /** Takes back the last move. */
  void undo();

  /** How the rules have ended the game, if they have. */
  @Nullable Result result();

  View view();

  Game copy();
}
