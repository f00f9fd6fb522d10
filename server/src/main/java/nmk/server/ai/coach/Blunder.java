package nmk.server.ai.coach;

import java.util.Optional;
import java.util.function.Function;
import nmk.protocol.message.Cell;
import nmk.server.ai.nmk.Analysis;
import nmk.server.game.nmk.Mark;
import nmk.server.game.nmk.Position;

/**
 * The move that lost a game.
 *
 * @param ply its number, from 1
 * @param better a move in its place after which the engine finds no forced loss
 */
public record Blunder(int ply, Cell played, Cell better) {
  /**
   * The loser's last move before which the engine finds no forced loss, and after which it finds
   * one. It goes back from the end, where the searches are short.
   */
  public static Optional<Blunder> find(
      Position end, Mark loser, Function<Position, Analysis> engine) {
    Position position = end.copy();
    boolean lost = position.hasLine(loser.other());
    while (position.ply() > 0) {
      if (position.toMove() == loser) {
        // What the winner could reach with one move was theirs to force: "lost" carries back.
        position.undo();
        continue;
      }
      lost = lost || moverWins(position, engine);
      Cell played = position.lastMove();
      position.undo();
      Optional<Cell> better = lost ? defence(position, played, engine) : Optional.empty();
      if (better.isPresent()) {
        return Optional.of(new Blunder(position.ply() + 1, played, better.get()));
      }
    }
    return Optional.empty();
  }

  /** A search can miss a loss that it sees one move later, so its choice is put to that test. */
  private static Optional<Cell> defence(
      Position position, Cell played, Function<Position, Analysis> engine) {
    Analysis analysis = engine.apply(position);
    if (analysis.endsIn() < 0 || analysis.best().equals(played)) {
      return Optional.empty();
    }
    Position after = position.copy();
    after.play(analysis.best());
    return moverWins(after, engine) ? Optional.empty() : Optional.of(analysis.best());
  }

  private static boolean moverWins(Position position, Function<Position, Analysis> engine) {
    return position.status() == Position.Status.OPEN && engine.apply(position).endsIn() > 0;
  }
}
