package nmk.protocol.message;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One game, move by move.
 *
 * @param number the game's number in its room, from 1
 * @param opening how many of the first moves the room's creator has set, if any
 * @param taken the choices of swap2, if any. Each followed a move that has {@code choices}.
 * @param result null while the game runs
 */
public record GameRecord(
    @Nullable String room,
    int number,
    @Flat Setup setup,
    @Flat Settings settings,
    List<Player> players,
    @Nullable Integer opening,
    List<Event.Moved> moves,
    @Nullable List<Take> taken,
    @Nullable Result result) {
  public GameRecord {
    Take.checkOrder(taken);
  }

  /** The choices before the game goes on from that move. After its last move, those are all. */
  public @Nullable List<Take> takenUpTo(int ply) {
    if (taken == null || ply == moves.size()) {
      return taken;
    }
    long passed = moves.stream().filter(move -> move.ply() < ply && move.choices() != null).count();
    return taken.stream().limit(passed).toList();
  }

  /** How many of the moves the rules allow: all, unless the last one is a foul. */
  public int legalMoves() {
    return moves.size() - (result != null && result.reason() == Result.Reason.FOUL ? 1 : 0);
  }
}
