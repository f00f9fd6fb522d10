package nmk.server.game;

import java.util.List;
import java.util.Optional;
import nmk.protocol.message.Event;
import nmk.protocol.message.Play;
import nmk.protocol.message.Seats;
import nmk.protocol.message.Take;
import org.jspecify.annotations.Nullable;

/** Plays moves that were written down earlier: in a store, in a file, or as an opening. */
public final class Playback {
  private Playback() {}

  /** Makes the move, and returns it as it would be told. */
  public static Event.Moved play(Game game, Play play, @Nullable List<Long> clocks)
      throws ForbiddenMoveException {
    if (game.choices() != null) {
      throw new ForbiddenMoveException(game.ply() + 1, "the choice of swap2 before it is missing");
    }
    Optional<String> objection =
        game.result() == null
            ? game.objection(play)
            : Optional.of("the game was over after move " + game.ply());
    if (objection.isPresent()) {
      throw new ForbiddenMoveException(game.ply() + 1, objection.get());
    }
    game.play(play);
    return lastMove(game, clocks);
  }

  /** Makes the choice that is due, if one is and {@code taken} goes that far. */
  public static void choose(Game game, List<Take> taken) throws ForbiddenMoveException {
    List<Take> choices = game.choices();
    int made = game.taken().size();
    if (choices != null && made < taken.size()) {
      if (!choices.contains(taken.get(made))) {
        throw new ForbiddenMoveException(game.ply(), "a side has to be taken after it");
      }
      game.choose(taken.get(made));
    }
  }

  /** The last move as it was told. There must be one. */
  public static Event.Moved lastMove(Game game, @Nullable List<Long> clocks) {
    int next = game.result() == null ? game.turn() : Seats.NONE;
    return new Event.Moved(
        game.ply(), game.mover(game.ply()), game.lastEffect(), next, clocks, null, game.choices());
  }
}
